CREATE TABLE "column_totals" (
	"company_id" integer DEFAULT nullif(current_setting('jazb.company_id', true), '')::integer NOT NULL,
	"job_id" integer NOT NULL,
	"board_step_id" integer NOT NULL,
	"total" integer NOT NULL,
	CONSTRAINT "column_totals_company_id_job_id_board_step_id_pk" PRIMARY KEY("company_id","job_id","board_step_id")
);
--> statement-breakpoint
ALTER TABLE "column_totals" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP INDEX "files_resume_id_index";--> statement-breakpoint
DROP INDEX "interviews_resume_id_index";--> statement-breakpoint
DROP INDEX "scores_resume_id_index";--> statement-breakpoint
DROP INDEX "sittings_resume_id_index";--> statement-breakpoint
DROP INDEX "tasks_resume_id_index";--> statement-breakpoint
ALTER TABLE "column_totals" ADD CONSTRAINT "column_totals_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "column_totals" ADD CONSTRAINT "column_totals_job_id_fk" FOREIGN KEY ("company_id","job_id") REFERENCES "public"."jobs"("company_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "files_resume_id_company_id_index" ON "files" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE INDEX "interviews_resume_id_company_id_index" ON "interviews" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE INDEX "scores_resume_id_company_id_index" ON "scores" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE INDEX "sittings_resume_id_company_id_index" ON "sittings" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE INDEX "tasks_resume_id_company_id_index" ON "tasks" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE POLICY "tenant" ON "column_totals" AS PERMISSIVE FOR ALL TO public USING (company_id = nullif(current_setting('jazb.company_id', true), '')::integer);