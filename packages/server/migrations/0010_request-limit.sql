UPDATE "plans" SET "limits" = '{"recruitmentRequestCount": 10}'::jsonb || "limits";
