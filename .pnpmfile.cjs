/** A tarball has no source, so it keeps nothing that points at the source or at building it. */
function beforePacking({ devDependencies, scripts, ...manifest }) {
  for (const target of Object.values(manifest.exports ?? {})) delete target['@jazb/source'];
  return manifest;
}

module.exports = { hooks: { beforePacking } };
