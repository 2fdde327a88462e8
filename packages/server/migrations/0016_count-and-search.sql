-- Once for each statement, so that a bulk move writes each total once. The order keeps two
-- statements from each holding a total that the other wants.
CREATE FUNCTION count_resumes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    INSERT INTO column_totals (company_id, job_id, board_step_id, total)
      SELECT company_id, job_id, board_step_id, count(*) FROM entered
      GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (company_id, job_id, board_step_id)
      DO UPDATE SET total = column_totals.total + excluded.total;
  ELSIF TG_OP = 'DELETE' THEN
    INSERT INTO column_totals (company_id, job_id, board_step_id, total)
      SELECT company_id, job_id, board_step_id, -count(*) FROM gone
      GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (company_id, job_id, board_step_id)
      DO UPDATE SET total = column_totals.total + excluded.total;
  ELSE
    INSERT INTO column_totals (company_id, job_id, board_step_id, total)
      SELECT company_id, job_id, board_step_id, sum(change) FROM (
        SELECT company_id, job_id, board_step_id, 1 AS change FROM entered
        UNION ALL
        SELECT company_id, job_id, board_step_id, -1 FROM gone
      ) AS changes
      GROUP BY 1, 2, 3 HAVING sum(change) <> 0 ORDER BY 1, 2, 3
    ON CONFLICT (company_id, job_id, board_step_id)
      DO UPDATE SET total = column_totals.total + excluded.total;
  END IF;
  RETURN NULL;
END
$$;--> statement-breakpoint
CREATE TRIGGER count_added AFTER INSERT ON resumes REFERENCING NEW TABLE AS entered
  FOR EACH STATEMENT EXECUTE FUNCTION count_resumes();--> statement-breakpoint
CREATE TRIGGER count_moved AFTER UPDATE ON resumes REFERENCING OLD TABLE AS gone NEW TABLE AS entered
  FOR EACH STATEMENT EXECUTE FUNCTION count_resumes();--> statement-breakpoint
CREATE TRIGGER count_deleted AFTER DELETE ON resumes REFERENCING OLD TABLE AS gone
  FOR EACH STATEMENT EXECUTE FUNCTION count_resumes();--> statement-breakpoint
INSERT INTO column_totals (company_id, job_id, board_step_id, total)
  SELECT company_id, job_id, board_step_id, count(*) FROM resumes GROUP BY 1, 2, 3;--> statement-breakpoint

-- A search visits the row of every match that it counts. With the text and the tokens kept beside
-- the table, a hundred rows fit in a page and not four.
ALTER TABLE resume_search SET (toast_tuple_target = 128),
  ALTER COLUMN text SET STORAGE EXTERNAL,
  ALTER COLUMN tokens SET STORAGE EXTERNAL;--> statement-breakpoint
-- Every search reads all that is waiting to be merged into the index.
ALTER INDEX resume_search_tokens SET (gin_pending_list_limit = 512);--> statement-breakpoint

-- Any `most` of the matches, or with null all of them. Like the function that it takes the place
-- of, it runs as the owner and takes the company from the transaction alone.
DROP FUNCTION search_resumes(tsquery);--> statement-breakpoint
CREATE FUNCTION search_resumes(wanted tsquery, most integer DEFAULT NULL) RETURNS SETOF integer
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp
SET plan_cache_mode = force_custom_plan
-- The planner does not know that testing a row means fetching its tokens from beside the table,
-- so it is left no way in but the GIN index. Adding zero hides the company's index.
SET enable_seqscan = off
SET jit = off
AS $$
BEGIN
  RETURN QUERY
    SELECT resume_id FROM resume_search
    WHERE tokens @@ wanted
      AND company_id + 0 = nullif(current_setting('jazb.company_id', true), '')::integer
    LIMIT most;
END
$$;
