-- Row-level security keeps the planner from using a GIN index, and the tables' owner is exempt
-- from it. So this runs as the owner, and takes the company from the transaction alone.
CREATE FUNCTION search_resumes(wanted tsquery) RETURNS SETOF integer
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp
-- The best plan depends on how rare the words are.
SET plan_cache_mode = force_custom_plan
AS $$
BEGIN
  RETURN QUERY
    SELECT resume_id FROM resume_search
    WHERE tokens @@ wanted
      AND company_id = nullif(current_setting('jazb.company_id', true), '')::integer;
END
$$;
