ALTER TABLE "payments" ADD COLUMN "payer_id" integer;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "position" integer;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_payer_id_fk" FOREIGN KEY ("company_id","payer_id") REFERENCES "public"."users"("company_id","id") ON DELETE no action ON UPDATE no action;