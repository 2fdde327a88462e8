ALTER TABLE "sent_applications" DROP CONSTRAINT "sent_applications_publisher_id_publishers_id_fk";
--> statement-breakpoint
ALTER TABLE "sent_applications" DROP COLUMN "publisher_id";