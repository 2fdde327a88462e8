// Each file here adds an area to the generated access tests. It may export:
// - `makers(world)`: a function for each kind of record, which makes one;
// - `adjustments`: by operation, what to put in the place of the sample's values. It is given the
//   world (with its `operator`, for theirs) or the job seeker, and the sample;
// - `files`: by operation, what to upload;
// - `needNoToken`: the names of its operations, by caller;
// - `unguardedTables`: its tables that belong to no company.
const areas = Object.values(import.meta.glob(['./*.ts', '!./index.ts'], { eager: true }));

const merged = (pick) => Object.assign({}, ...areas.map(pick));

export const areaMakers = (world) => merged(({ makers }) => makers?.(world));
export const areaAdjustments = merged(({ adjustments }) => adjustments);
export const areaFiles = merged(({ files }) => files);
export const areaNeedNoToken = (caller) =>
  areas.flatMap(({ needNoToken }) => needNoToken?.[caller] ?? []);
export const areaUnguardedTables = areas.flatMap(({ unguardedTables }) => unguardedTables ?? []);
