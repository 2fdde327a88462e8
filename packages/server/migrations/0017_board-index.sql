DROP INDEX "resumes_board";--> statement-breakpoint
CREATE INDEX "resumes_board" ON "resumes" USING btree ("job_id","board_step_id","moved_at","id","company_id");