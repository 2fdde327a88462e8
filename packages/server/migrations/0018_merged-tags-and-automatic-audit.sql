ALTER TABLE "audit_log" ALTER COLUMN "actor_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "folded_resumes" ADD COLUMN "given_tag_ids" integer[] DEFAULT '{}' NOT NULL;