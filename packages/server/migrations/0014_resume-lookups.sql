DROP INDEX "messages_resume_id_index";--> statement-breakpoint
DROP INDEX "notes_resume_id_index";--> statement-breakpoint
DROP INDEX "resume_history_resume_id_index";--> statement-breakpoint
CREATE INDEX "messages_resume_id_company_id_index" ON "messages" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE INDEX "notes_resume_id_company_id_index" ON "notes" USING btree ("resume_id","company_id");--> statement-breakpoint
CREATE INDEX "resume_history_resume_id_company_id_index" ON "resume_history" USING btree ("resume_id","company_id");