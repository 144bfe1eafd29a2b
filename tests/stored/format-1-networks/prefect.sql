BEGIN TRANSACTION;
CREATE TABLE agent (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	last_activity_time DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	work_queue_id CHAR(36) NOT NULL, 
	CONSTRAINT pk_agent PRIMARY KEY (id), 
	CONSTRAINT fk_agent__work_queue_id__work_queue FOREIGN KEY(work_queue_id) REFERENCES work_queue (id), 
	CONSTRAINT uq_agent__name UNIQUE (name)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('80b8c25269b8');
CREATE TABLE "artifact" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	"key" VARCHAR, 
	type VARCHAR, 
	data JSON, 
	metadata_ JSON, 
	task_run_id CHAR(36), 
	flow_run_id CHAR(36), description VARCHAR, 
	CONSTRAINT pk_artifact PRIMARY KEY (id)
);
CREATE TABLE artifact_collection (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	"key" VARCHAR NOT NULL, 
	latest_id CHAR(36) NOT NULL, task_run_id CHAR(36), flow_run_id CHAR(36), type VARCHAR, data JSON, description VARCHAR, metadata_ JSON, 
	CONSTRAINT pk_artifact_collection PRIMARY KEY (id), 
	CONSTRAINT uq_artifact_collection__key UNIQUE ("key")
);
CREATE TABLE automation (
	name VARCHAR NOT NULL, 
	description VARCHAR NOT NULL, 
	enabled BOOLEAN DEFAULT '1' NOT NULL, 
	"trigger" JSON NOT NULL, 
	actions JSON NOT NULL, 
	actions_on_trigger JSON DEFAULT '[]' NOT NULL, 
	actions_on_resolve JSON DEFAULT '[]' NOT NULL, 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, tags JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_automation PRIMARY KEY (id)
);
CREATE TABLE "automation_bucket" (
	automation_id CHAR(36) NOT NULL, 
	trigger_id CHAR(36) NOT NULL, 
	bucketing_key JSON NOT NULL, 
	last_event JSON, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	count INTEGER NOT NULL, 
	last_operation VARCHAR, 
	triggered_at DATETIME, 
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_automation_bucket PRIMARY KEY (id), 
	CONSTRAINT fk_automation_bucket__automation_id__automation FOREIGN KEY(automation_id) REFERENCES automation (id) ON DELETE CASCADE
);
CREATE TABLE "automation_event_follower" (
	leader_event_id CHAR(36) NOT NULL, 
	follower_event_id CHAR(36) NOT NULL, 
	received DATETIME NOT NULL, 
	follower JSON NOT NULL, 
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	scope VARCHAR NOT NULL, 
	CONSTRAINT pk_automation_event_follower PRIMARY KEY (id)
);
CREATE TABLE automation_held_event (
	automation_id CHAR(36) NOT NULL, 
	trigger_id CHAR(36) NOT NULL, 
	bucketing_key JSON DEFAULT '[]' NOT NULL, 
	event_id CHAR(36) NOT NULL, 
	occurred DATETIME NOT NULL, 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_automation_held_event PRIMARY KEY (id), 
	CONSTRAINT fk_automation_held_event__automation_id__automation FOREIGN KEY(automation_id) REFERENCES automation (id) ON DELETE CASCADE
);
CREATE TABLE automation_related_resource (
	automation_id CHAR(36) NOT NULL, 
	resource_id VARCHAR, 
	automation_owned_by_resource BOOLEAN DEFAULT '0' NOT NULL, 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_automation_related_resource PRIMARY KEY (id), 
	CONSTRAINT fk_automation_related_resource__automation_id__automation FOREIGN KEY(automation_id) REFERENCES automation (id) ON DELETE CASCADE
);
CREATE TABLE "block_document" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	data JSON DEFAULT '{}' NOT NULL, 
	block_schema_id CHAR(36) NOT NULL, 
	block_type_id CHAR(36) NOT NULL, 
	is_anonymous BOOLEAN DEFAULT '0' NOT NULL, block_type_name VARCHAR, 
	CONSTRAINT pk_block_document PRIMARY KEY (id), 
	CONSTRAINT fk_block__block_schema_id__block_schema FOREIGN KEY(block_schema_id) REFERENCES block_schema (id) ON DELETE CASCADE, 
	CONSTRAINT fk_block_document__block_type_id__block_type FOREIGN KEY(block_type_id) REFERENCES block_type (id) ON DELETE CASCADE
);
CREATE TABLE "block_document_reference" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	parent_block_document_id CHAR(36) NOT NULL, 
	reference_block_document_id CHAR(36) NOT NULL, 
	CONSTRAINT pk_block_document_reference PRIMARY KEY (id), 
	CONSTRAINT fk_block_document_reference__reference_block_document_id__block_document FOREIGN KEY(reference_block_document_id) REFERENCES block_document (id) ON DELETE CASCADE, 
	CONSTRAINT fk_block_document_reference__parent_block_document_id__block_document FOREIGN KEY(parent_block_document_id) REFERENCES block_document (id) ON DELETE CASCADE, 
	CONSTRAINT ck_block_document_reference__ck_block_document_reference__no_self_reference CHECK (parent_block_document_id != reference_block_document_id)
);
CREATE TABLE "block_schema" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	fields JSON DEFAULT '{}' NOT NULL, 
	block_type_id CHAR(36) NOT NULL, 
	checksum VARCHAR NOT NULL, 
	capabilities JSON DEFAULT '[]' NOT NULL, version VARCHAR DEFAULT 'non-versioned' NOT NULL, 
	CONSTRAINT pk_block_schema PRIMARY KEY (id), 
	CONSTRAINT fk_block_schema__block_type_id__block_type FOREIGN KEY(block_type_id) REFERENCES block_type (id) ON DELETE CASCADE
);
CREATE TABLE block_schema_reference (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	parent_block_schema_id CHAR(36) NOT NULL, 
	reference_block_schema_id CHAR(36) NOT NULL, 
	CONSTRAINT pk_block_schema_reference PRIMARY KEY (id), 
	CONSTRAINT fk_block_schema_reference__parent_block_schema_id__block_schema FOREIGN KEY(parent_block_schema_id) REFERENCES block_schema (id) ON DELETE cascade, 
	CONSTRAINT fk_block_schema_reference__reference_block_schema_id__block_schema FOREIGN KEY(reference_block_schema_id) REFERENCES block_schema (id) ON DELETE cascade
);
CREATE TABLE "block_type" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	logo_url VARCHAR, 
	documentation_url VARCHAR, 
	description VARCHAR, 
	code_example VARCHAR, 
	is_protected BOOLEAN DEFAULT '0' NOT NULL, 
	slug VARCHAR NOT NULL, 
	CONSTRAINT pk_block_type PRIMARY KEY (id)
);
CREATE TABLE composite_trigger_child_firing (
	automation_id CHAR(36) NOT NULL, 
	parent_trigger_id CHAR(36) NOT NULL, 
	child_trigger_id CHAR(36) NOT NULL, 
	child_firing_id CHAR(36) NOT NULL, 
	child_fired_at DATETIME, 
	child_firing JSON NOT NULL, 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_composite_trigger_child_firing PRIMARY KEY (id), 
	CONSTRAINT fk_composite_trigger_child_firing__automation_id__automation FOREIGN KEY(automation_id) REFERENCES automation (id) ON DELETE CASCADE
);
CREATE TABLE concurrency_limit (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	tag VARCHAR NOT NULL, 
	concurrency_limit INTEGER NOT NULL, 
	active_slots JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_concurrency_limit PRIMARY KEY (id)
);
CREATE TABLE "concurrency_limit_v2" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	active BOOLEAN NOT NULL, 
	name VARCHAR NOT NULL, 
	"limit" INTEGER NOT NULL, 
	active_slots INTEGER NOT NULL, 
	denied_slots INTEGER NOT NULL, 
	slot_decay_per_second FLOAT NOT NULL, 
	avg_slot_occupancy_seconds FLOAT NOT NULL, 
	CONSTRAINT pk_concurrency_limit_v2 PRIMARY KEY (id), 
	CONSTRAINT uq_concurrency_limit_v2__name UNIQUE (name)
);
CREATE TABLE configuration (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_configuration PRIMARY KEY (id), 
	CONSTRAINT uq_configuration__key UNIQUE ("key")
);
INSERT INTO "configuration" VALUES('4ba4838f-0dfc-4d26-8f6a-b4e52375822f','2027-01-08 12:02:32.938743','2027-01-08 12:02:32.938812','block-auto-registration','{"hash": "e3587664ecd85433770eac76f452a938f5a02affba03a6ca4fd2ca75c61875fa"}');
CREATE TABLE csrf_token (
	token VARCHAR NOT NULL, 
	client VARCHAR NOT NULL, 
	expiration DATETIME NOT NULL, 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_csrf_token PRIMARY KEY (id), 
	CONSTRAINT uq_csrf_token__client UNIQUE (client)
);
CREATE TABLE "deployment" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	tags JSON DEFAULT '[]' NOT NULL, 
	parameters JSON DEFAULT '{}' NOT NULL, 
	flow_id CHAR(36) NOT NULL, 
	description TEXT, 
	infrastructure_document_id CHAR(36), 
	parameter_openapi_schema JSON, 
	storage_document_id CHAR(36), 
	version VARCHAR, 
	infra_overrides JSON DEFAULT '{}' NOT NULL, 
	path VARCHAR, 
	entrypoint VARCHAR, 
	work_queue_name VARCHAR, 
	created_by JSON, 
	updated_by JSON, 
	work_queue_id CHAR(36), 
	pull_steps JSON, 
	enforce_parameter_schema BOOLEAN DEFAULT '0' NOT NULL, 
	last_polled DATETIME, 
	paused BOOLEAN DEFAULT '0' NOT NULL, 
	status VARCHAR(9) DEFAULT 'NOT_READY' NOT NULL, 
	concurrency_limit INTEGER, 
	concurrency_options JSON, 
	concurrency_limit_id CHAR(36), 
	labels JSON, version_id CHAR(36), 
	CONSTRAINT pk_deployment PRIMARY KEY (id), 
	CONSTRAINT fk_deployment__work_queue_id__work_queue FOREIGN KEY(work_queue_id) REFERENCES work_queue (id) ON DELETE SET NULL, 
	CONSTRAINT fk_deployment__infrastructure_document_id__block_document FOREIGN KEY(infrastructure_document_id) REFERENCES block_document (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deployment__concurrency_limit_id__concurrency_limit_v2 FOREIGN KEY(concurrency_limit_id) REFERENCES concurrency_limit_v2 (id) ON DELETE SET NULL, 
	CONSTRAINT fk_deployment__flow_id__flow FOREIGN KEY(flow_id) REFERENCES flow (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deployment__storage_document_id__block_document FOREIGN KEY(storage_document_id) REFERENCES block_document (id) ON DELETE CASCADE
);
INSERT INTO "deployment" VALUES('fe4317b2-413e-4b3e-ac00-aa7d72d0c2ab','2027-01-08 12:03:13.196122','2027-01-08 12:04:05.091000','nightly','["rlalgos"]','{"name": "nightly", "experiments": ["cartpole-ppo"], "changes": {"seeds": 2, "preset": null, "require": [], "problem": null, "algorithm": null, "settings": {"steps": 1024}, "fresh_seeds": false}, "dask": null, "folder": "/project"}','cfd07edf-1992-4d39-af7c-94a1d69f5a54','every 10s',NULL,'{"title": "Parameters", "type": "object", "properties": {"name": {"position": 0, "title": "name", "type": "string"}, "experiments": {"items": {"type": "string"}, "position": 1, "title": "experiments", "type": "array"}, "changes": {"$ref": "#/definitions/Changes", "position": 2, "title": "changes"}, "folder": {"position": 3, "title": "folder", "type": "string"}, "dask": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null, "position": 4, "title": "dask"}}, "required": ["name", "experiments", "changes", "folder"], "definitions": {"Changes": {"additionalProperties": false, "description": "What the flags change in the experiments that they are given with.", "properties": {"seeds": {"anyOf": [{"type": "integer"}, {"items": {"type": "integer"}, "type": "array"}, {"type": "null"}], "default": null, "description": "N for seeds 0 to N \u2212 1, or a list of seeds. The default is 10. A planner has one.", "title": "Seeds"}, "preset": {"anyOf": [{"const": "textbook", "type": "string"}, {"type": "null"}], "default": null, "description": "textbook gives the classic settings in place of the tuned ones.", "title": "Preset"}, "require": {"default": [], "description": "Checks on the run''s metrics, such as solved>=0.9.", "items": {"type": "string"}, "title": "Require", "type": "array"}, "problem": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null, "description": "Another problem.", "title": "Problem"}, "algorithm": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": null, "description": "Another algorithm.", "title": "Algorithm"}, "settings": {"additionalProperties": true, "default": {}, "description": "Values for discount, an algorithm''s settings, or problem.KEY.", "title": "Settings", "type": "object"}, "fresh_seeds": {"default": false, "description": "Draw new seeds.", "title": "Fresh Seeds", "type": "boolean"}}, "title": "Changes", "type": "object"}}}',NULL,'9feb7ea8a14246129889aec8a815bb51','{}',NULL,'flows.schedules.run_schedule',NULL,NULL,NULL,NULL,NULL,1,NULL,0,'NOT_READY',NULL,NULL,NULL,'{"prefect.flow.id": "cfd07edf-1992-4d39-af7c-94a1d69f5a54"}',NULL);
CREATE TABLE "deployment_schedule" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	schedule JSON NOT NULL, 
	active BOOLEAN NOT NULL, 
	deployment_id CHAR(36) NOT NULL, 
	max_scheduled_runs INTEGER, parameters JSON DEFAULT '{}' NOT NULL, slug VARCHAR, 
	CONSTRAINT pk_deployment_schedule PRIMARY KEY (id), 
	CONSTRAINT fk_deployment_schedule__deployment_id__deployment FOREIGN KEY(deployment_id) REFERENCES deployment (id) ON DELETE CASCADE
);
INSERT INTO "deployment_schedule" VALUES('14e9cd60-2402-431d-afea-c9bc19ac3a17','2027-01-08 12:04:05.120594','2027-01-08 12:04:05.120644','{"interval": 10.0, "anchor_date": "2027-01-08T12:04:05.049640Z", "timezone": "UTC"}',1,'fe4317b2-413e-4b3e-ac00-aa7d72d0c2ab',NULL,'{}',NULL);
CREATE TABLE deployment_version (
	deployment_id CHAR(36) NOT NULL, 
	branch VARCHAR, 
	version_info JSON DEFAULT '{}' NOT NULL, 
	description TEXT, 
	tags JSON DEFAULT '[]' NOT NULL, 
	labels JSON, 
	entrypoint VARCHAR, 
	pull_steps JSON, 
	parameters JSON DEFAULT '{}' NOT NULL, 
	parameter_openapi_schema JSON, 
	enforce_parameter_schema BOOLEAN DEFAULT '0' NOT NULL, 
	work_queue_id CHAR(36), 
	work_queue_name VARCHAR, 
	infra_overrides JSON DEFAULT '{}' NOT NULL, 
	id CHAR(36) DEFAULT (GEN_RANDOM_UUID()) NOT NULL, 
	created DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL, 
	updated DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL, 
	CONSTRAINT pk_deployment_version PRIMARY KEY (id), 
	CONSTRAINT fk_deployment_version__deployment_id__deployment FOREIGN KEY(deployment_id) REFERENCES deployment (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deployment_version__work_queue_id__work_queue FOREIGN KEY(work_queue_id) REFERENCES work_queue (id) ON DELETE SET NULL
);
CREATE TABLE event_resources (
	occurred DATETIME NOT NULL, 
	resource_id TEXT NOT NULL, 
	resource_role TEXT NOT NULL, 
	resource JSON NOT NULL, 
	event_id CHAR(36) NOT NULL, 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_event_resources PRIMARY KEY (id)
);
CREATE TABLE events (
	occurred DATETIME NOT NULL, 
	event TEXT NOT NULL, 
	resource_id TEXT NOT NULL, 
	resource JSON NOT NULL, 
	related_resource_ids JSON DEFAULT '[]' NOT NULL, 
	related JSON DEFAULT '[]' NOT NULL, 
	payload JSON NOT NULL, 
	received DATETIME NOT NULL, 
	recorded DATETIME NOT NULL, 
	follows CHAR(36), 
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id)
);
CREATE TABLE flow (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	tags JSON DEFAULT '[]' NOT NULL, labels JSON, 
	CONSTRAINT pk_flow PRIMARY KEY (id), 
	CONSTRAINT uq_flow__name UNIQUE (name)
);
INSERT INTO "flow" VALUES('d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f','2027-01-08 12:02:34.340384','2027-01-08 12:02:34.340464','experiment','[]','{}');
INSERT INTO "flow" VALUES('cfd07edf-1992-4d39-af7c-94a1d69f5a54','2027-01-08 12:03:13.099391','2027-01-08 12:03:13.099454','schedule','[]','{}');
CREATE TABLE "flow_run" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	state_type VARCHAR(9), 
	run_count INTEGER DEFAULT '0' NOT NULL, 
	expected_start_time DATETIME, 
	next_scheduled_start_time DATETIME, 
	start_time DATETIME, 
	end_time DATETIME, 
	total_run_time DATETIME DEFAULT '0' NOT NULL, 
	flow_version VARCHAR, 
	parameters JSON DEFAULT '{}' NOT NULL, 
	idempotency_key VARCHAR, 
	context JSON DEFAULT '{}' NOT NULL, 
	empirical_policy JSON DEFAULT '{}' NOT NULL, 
	tags JSON DEFAULT '[]' NOT NULL, 
	auto_scheduled BOOLEAN DEFAULT '0' NOT NULL, 
	flow_id CHAR(36) NOT NULL, 
	deployment_id CHAR(36), 
	parent_task_run_id CHAR(36), 
	state_id CHAR(36), 
	state_name VARCHAR, 
	infrastructure_document_id CHAR(36), 
	work_queue_name VARCHAR, 
	state_timestamp DATETIME, 
	created_by JSON, 
	infrastructure_pid VARCHAR, 
	work_queue_id CHAR(36), job_variables JSON DEFAULT '{}', deployment_version VARCHAR, labels JSON, 
	CONSTRAINT pk_flow_run PRIMARY KEY (id), 
	CONSTRAINT fk_flow_run__flow_id__flow FOREIGN KEY(flow_id) REFERENCES flow (id) ON DELETE CASCADE, 
	CONSTRAINT fk_flow_run__work_queue_id__work_queue FOREIGN KEY(work_queue_id) REFERENCES work_queue (id) ON DELETE SET NULL, 
	CONSTRAINT fk_flow_run__parent_task_run_id__task_run FOREIGN KEY(parent_task_run_id) REFERENCES task_run (id) ON DELETE SET NULL, 
	CONSTRAINT fk_flow_run__state_id__flow_run_state FOREIGN KEY(state_id) REFERENCES flow_run_state (id) ON DELETE SET NULL, 
	CONSTRAINT fk_flow_run__infrastructure_document_id__block_document FOREIGN KEY(infrastructure_document_id) REFERENCES block_document (id) ON DELETE CASCADE
);
INSERT INTO "flow_run" VALUES('6f680100-4cb0-4246-9c7c-84ed15754685','2027-01-08 12:02:34.435911','2027-01-08 12:02:44.126000','cartpole-ppo','COMPLETED',1,'2027-01-08 12:02:34.435522',NULL,'2027-01-08 12:02:34.507581','2027-01-08 12:02:44.116550','1970-01-01 00:00:09.608969','98170b98dae53016e0011aa5701a27c7','{"experiment": {"seeds": [0, 1, 2], "preset": null, "require": [], "name": "cartpole-ppo", "problem": {"source": "CartPole-v1"}, "algorithm": "ppo", "settings": {"hidden": [16], "activation": "elu", "rescale": true, "checkpoint_every": null, "steps": 4096, "environments": 8, "rollout_steps": 32, "learning_rate": 0.02, "reward_scale": 0.1, "epochs": 8, "minibatches": 3, "clip": 0.2, "gae_lambda": 0.95, "entropy_bonus": 0.0, "max_gradient_norm": 0.5}, "discount": 0.99, "format": 1}, "job": {"store": "/store", "resume": null, "tags": {}, "pictures": true, "dask": null}}','dd827244782d49f4b0d77a331763dbff','{}','{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "pause_keys": [], "resuming": false, "retry_type": null}','[]',0,'d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f',NULL,NULL,'01a2f52e-0714-7af8-90c0-1193c48503f9','Completed',NULL,NULL,'2027-01-08 12:02:44.116550',NULL,NULL,NULL,NULL,NULL,'{"prefect.flow.id": "d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f"}');
INSERT INTO "flow_run" VALUES('80863d14-033b-47be-8825-5b369afd6373','2027-01-08 12:02:50.883699','2027-01-08 12:02:55.954000','cartpole-dqn','COMPLETED',1,'2027-01-08 12:02:50.883239',NULL,'2027-01-08 12:02:51.013233','2027-01-08 12:02:55.937384','1970-01-01 00:00:04.924151','98170b98dae53016e0011aa5701a27c7','{"experiment": {"seeds": [0, 1, 2], "preset": null, "require": [], "name": "cartpole-dqn", "problem": {"source": "CartPole-v1"}, "algorithm": "dqn", "settings": {"hidden": [16], "activation": "relu", "rescale": true, "checkpoint_every": null, "steps": 4096, "environments": 8, "rollout_steps": 32, "learning_rate": 0.002, "reward_scale": 0.1, "updates": 8, "batch_size": 128, "replay_size": 100000, "lookahead": 10, "target_period": 2, "final_epsilon": 0.05, "exploration_share": 0.2, "persistence": 0.5, "max_gradient_norm": 10.0}, "discount": 0.99, "format": 1}, "job": {"store": "/store", "resume": null, "tags": {}, "pictures": true, "dask": null}}','7b109535094d4f2bbc67df4aebbe79c4','{}','{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "pause_keys": [], "resuming": false, "retry_type": null}','[]',0,'d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f',NULL,NULL,'01a2f52e-3541-7c49-94e6-5cc76fae3c3d','Completed',NULL,NULL,'2027-01-08 12:02:55.937384',NULL,NULL,NULL,NULL,NULL,'{"prefect.flow.id": "d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f"}');
INSERT INTO "flow_run" VALUES('0430a242-4c08-4353-bbab-68c5329da8ae','2027-01-08 12:03:03.862658','2027-01-08 12:03:06.131000','CartPole-v1-cross_entropy','COMPLETED',1,'2027-01-08 12:03:03.859479',NULL,'2027-01-08 12:03:03.989482','2027-01-08 12:03:06.089990','1970-01-01 00:00:02.100508','98170b98dae53016e0011aa5701a27c7','{"experiment": {"seeds": [0, 1], "preset": null, "require": [], "name": "CartPole-v1-cross_entropy", "problem": {"source": "CartPole-v1"}, "algorithm": "/project/cross_entropy.py", "settings": {"hidden": [4], "activation": "elu", "rescale": false, "checkpoint_every": null, "generations": 3, "population": 50, "elite": 10, "episodes": 8}, "discount": 0.99, "format": 1}, "job": {"store": "/store", "resume": null, "tags": {}, "pictures": true, "dask": null}}','a2b26ff06c304f1d91db98e58e4b0674','{}','{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "pause_keys": [], "resuming": false, "retry_type": null}','[]',0,'d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f',NULL,NULL,'01a2f52e-5ce9-7968-b04c-59de91a3bf29','Completed',NULL,NULL,'2027-01-08 12:03:06.089990',NULL,NULL,NULL,NULL,NULL,'{"prefect.flow.id": "d3d79b5d-2bb4-48c2-b069-1b75fd60ac1f"}');
CREATE TABLE "flow_run_input" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	flow_run_id CHAR(36) NOT NULL, sender VARCHAR, 
	CONSTRAINT pk_flow_run_input PRIMARY KEY (id), 
	CONSTRAINT uq_flow_run_input__flow_run_id_key UNIQUE (flow_run_id, "key"), 
	CONSTRAINT fk_flow_run_input__flow_run_id__flow_run FOREIGN KEY(flow_run_id) REFERENCES flow_run (id) ON DELETE cascade
);
CREATE TABLE "flow_run_state" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	type VARCHAR(9) NOT NULL, 
	timestamp DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	message VARCHAR, 
	state_details JSON DEFAULT '{}' NOT NULL, 
	data JSON, 
	flow_run_id CHAR(36) NOT NULL, 
	result_artifact_id CHAR(36), 
	CONSTRAINT pk_flow_run_state PRIMARY KEY (id), 
	CONSTRAINT fk_flow_run_state__flow_run_id__flow_run FOREIGN KEY(flow_run_id) REFERENCES flow_run (id) ON DELETE CASCADE, 
	CONSTRAINT fk_flow_run_state__result_artifact_id__artifact FOREIGN KEY(result_artifact_id) REFERENCES artifact (id) ON DELETE SET NULL
);
INSERT INTO "flow_run_state" VALUES('01a2f52d-e143-7060-999a-9ebbf031ed6e','2027-01-08 12:02:34.454167','2027-01-08 12:02:34.454213','PENDING','2027-01-08 12:02:34.435522','Pending',NULL,'{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'6f680100-4cb0-4246-9c7c-84ed15754685',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52d-e18b-75c1-ae0d-5a7c4f83f128','2027-01-08 12:02:34.518245','2027-01-08 12:02:34.518294','RUNNING','2027-01-08 12:02:34.507581','Running',NULL,'{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": null, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": "f02917bf-8ab4-41a7-9949-3ca73b1e91a5", "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'6f680100-4cb0-4246-9c7c-84ed15754685',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-0714-7af8-90c0-1193c48503f9','2027-01-08 12:02:44.124578','2027-01-08 12:02:44.124615','COMPLETED','2027-01-08 12:02:44.116550','Completed',NULL,'{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": null, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": "4c8d99c6-f4fe-4394-a367-950779020da3", "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'6f680100-4cb0-4246-9c7c-84ed15754685',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-2183-7d4f-96ff-feacb08c608b','2027-01-08 12:02:50.935532','2027-01-08 12:02:50.935619','PENDING','2027-01-08 12:02:50.883239','Pending',NULL,'{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'80863d14-033b-47be-8825-5b369afd6373',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-2205-7b6e-96d6-960434e67d39','2027-01-08 12:02:51.026419','2027-01-08 12:02:51.026525','RUNNING','2027-01-08 12:02:51.013233','Running',NULL,'{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": null, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": "5afe5d8d-8014-4e23-97ad-0749387ee6a9", "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'80863d14-033b-47be-8825-5b369afd6373',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-3541-7c49-94e6-5cc76fae3c3d','2027-01-08 12:02:55.950652','2027-01-08 12:02:55.950734','COMPLETED','2027-01-08 12:02:55.937384','Completed',NULL,'{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": null, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": "e71bab0c-d4cb-469e-b098-c97c9ceeb04b", "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'80863d14-033b-47be-8825-5b369afd6373',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-5433-7c37-a3f7-ac073a3a43e9','2027-01-08 12:03:03.915426','2027-01-08 12:03:03.915500','PENDING','2027-01-08 12:03:03.859479','Pending',NULL,'{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'0430a242-4c08-4353-bbab-68c5329da8ae',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-54b5-7ccb-9779-5f1a435bcb10','2027-01-08 12:03:04.004753','2027-01-08 12:03:04.004807','RUNNING','2027-01-08 12:03:03.989482','Running',NULL,'{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": null, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": "7125d210-fbda-49f0-a684-a99e590e6d3d", "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'0430a242-4c08-4353-bbab-68c5329da8ae',NULL);
INSERT INTO "flow_run_state" VALUES('01a2f52e-5ce9-7968-b04c-59de91a3bf29','2027-01-08 12:03:06.122254','2027-01-08 12:03:06.122355','COMPLETED','2027-01-08 12:03:06.089990','Completed',NULL,'{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": null, "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": null, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": "6bacf204-21a8-474e-930a-d80de638cae5", "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'0430a242-4c08-4353-bbab-68c5329da8ae',NULL);
CREATE TABLE "log" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	level SMALLINT NOT NULL, 
	flow_run_id CHAR(36), 
	task_run_id CHAR(36), 
	message TEXT NOT NULL, 
	timestamp DATETIME NOT NULL, worker_id CHAR(36), 
	CONSTRAINT pk_log PRIMARY KEY (id)
);
CREATE TABLE saved_search (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	filters JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_saved_search PRIMARY KEY (id), 
	CONSTRAINT uq_saved_search__name UNIQUE (name)
);
CREATE TABLE "task_run" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	state_type VARCHAR(9), 
	run_count INTEGER DEFAULT '0' NOT NULL, 
	expected_start_time DATETIME, 
	next_scheduled_start_time DATETIME, 
	start_time DATETIME, 
	end_time DATETIME, 
	total_run_time DATETIME DEFAULT '0' NOT NULL, 
	task_key VARCHAR NOT NULL, 
	dynamic_key VARCHAR NOT NULL, 
	cache_key VARCHAR, 
	cache_expiration DATETIME, 
	task_version VARCHAR, 
	empirical_policy JSON DEFAULT '{}' NOT NULL, 
	task_inputs JSON DEFAULT '{}' NOT NULL, 
	tags JSON DEFAULT '[]' NOT NULL, 
	flow_run_id CHAR(36), 
	state_id CHAR(36), 
	state_name VARCHAR, 
	state_timestamp DATETIME, 
	flow_run_run_count INTEGER DEFAULT '0' NOT NULL, 
	labels JSON, 
	CONSTRAINT pk_task_run PRIMARY KEY (id), 
	CONSTRAINT fk_task_run__flow_run_id__flow_run FOREIGN KEY(flow_run_id) REFERENCES flow_run (id) ON DELETE CASCADE
);
INSERT INTO "task_run" VALUES('01a2f52d-e1c2-7d98-aa1b-5106a3548b7f','2027-01-08 12:02:35.722728','2027-01-08 12:02:35.722728','set up cartpole-ppo','COMPLETED',1,'2027-01-08 12:02:34.562840',NULL,'2027-01-08 12:02:34.619112','2027-01-08 12:02:34.750795','1970-01-01 00:00:00.131683','set_up-c04f2aec','4b84048b-dd20-411e-ae12-2aa0b5b7a275',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "retry_jitter_factor": null}','{"experiment": [], "run": [], "labels": []}','[]','6f680100-4cb0-4246-9c7c-84ed15754685','01a2f52d-e27e-79e2-a48e-11d1f5973081','Completed','2027-01-08 12:02:34.750795',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52d-e281-77db-a882-95551b7ad154','2027-01-08 12:02:35.722728','2027-01-08 12:02:42.768624','train cartpole-ppo','COMPLETED',1,'2027-01-08 12:02:34.754450',NULL,'2027-01-08 12:02:34.755900','2027-01-08 12:02:42.252251','1970-01-01 00:00:07.496351','train-49818606','0471b6d9-114e-4f38-a113-f188075e0c1a',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 2, "retry_delay": [1, 5], "retry_jitter_factor": null}','{"setup": [], "run": []}','[]','6f680100-4cb0-4246-9c7c-84ed15754685','01a2f52d-ffcc-71d1-80fd-7d235b71c7c4','Completed','2027-01-08 12:02:42.252251',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52d-ffcf-7820-b023-305b1afa19e0','2027-01-08 12:02:42.768624','2027-01-08 12:02:43.791955','evaluate cartpole-ppo','COMPLETED',1,'2027-01-08 12:02:42.256416',NULL,'2027-01-08 12:02:42.258067','2027-01-08 12:02:43.064182','1970-01-01 00:00:00.806115','evaluate-7d7ad192','16230418-ba33-41ac-a990-ed469be956a8',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "retry_jitter_factor": null}','{"setup": [], "learned": []}','[]','6f680100-4cb0-4246-9c7c-84ed15754685','01a2f52e-02f8-7a34-9e1f-c3d0600830ee','Completed','2027-01-08 12:02:43.064182',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-02fa-73f3-89af-68ccdce36586','2027-01-08 12:02:43.791955','2027-01-08 12:02:44.316485','log cartpole-ppo','COMPLETED',1,'2027-01-08 12:02:43.066508',NULL,'2027-01-08 12:02:43.067477','2027-01-08 12:02:44.094766','1970-01-01 00:00:01.027289','log-3d63fa42','53ee57fa-3783-4f5b-8f39-c2f8165ff6a3',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 5, "retry_delay": [2, 4, 8, 16, 30], "retry_jitter_factor": null}','{"setup": [], "learned": [], "scores": [], "run": [], "pictures": []}','[]','6f680100-4cb0-4246-9c7c-84ed15754685','01a2f52e-06fe-76f0-ac7f-2ef52848ac7b','Completed','2027-01-08 12:02:44.094766',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-224a-7542-b5a8-3e2d45f42c6d','2027-01-08 12:02:52.110158','2027-01-08 12:02:52.110158','set up cartpole-dqn','COMPLETED',1,'2027-01-08 12:02:51.083082',NULL,'2027-01-08 12:02:51.127196','2027-01-08 12:02:51.263958','1970-01-01 00:00:00.136762','set_up-c04f2aec','7cf0dff0-df4f-48b3-9e4d-d9fc00589a4a',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "retry_jitter_factor": null}','{"experiment": [], "run": [], "labels": []}','[]','80863d14-033b-47be-8825-5b369afd6373','01a2f52e-22ff-7534-a65a-0a043758019f','Completed','2027-01-08 12:02:51.263958',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-2302-769c-a001-6d5086db71e3','2027-01-08 12:02:52.110158','2027-01-08 12:02:55.150867','train cartpole-dqn','COMPLETED',1,'2027-01-08 12:02:51.266858',NULL,'2027-01-08 12:02:51.268030','2027-01-08 12:02:54.146311','1970-01-01 00:00:02.878281','train-49818606','d89fcd96-89ba-430c-8258-3b9cdf098900',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 2, "retry_delay": [1, 5], "retry_jitter_factor": null}','{"setup": [], "run": []}','[]','80863d14-033b-47be-8825-5b369afd6373','01a2f52e-2e42-788a-8674-c99a1c6a304b','Completed','2027-01-08 12:02:54.146311',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-2e44-7997-8cc9-a46eb31a3584','2027-01-08 12:02:55.150867','2027-01-08 12:02:55.150867','evaluate cartpole-dqn','COMPLETED',1,'2027-01-08 12:02:54.148543',NULL,'2027-01-08 12:02:54.149353','2027-01-08 12:02:54.407868','1970-01-01 00:00:00.258515','evaluate-7d7ad192','7108d949-0a93-4cb8-82a7-71c9fccf5204',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "retry_jitter_factor": null}','{"setup": [], "learned": []}','[]','80863d14-033b-47be-8825-5b369afd6373','01a2f52e-2f47-72c5-880f-521ea3f76942','Completed','2027-01-08 12:02:54.407868',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-2f4a-7c34-94d7-15385e948a3d','2027-01-08 12:02:55.150867','2027-01-08 12:02:56.190303','log cartpole-dqn','COMPLETED',1,'2027-01-08 12:02:54.410779',NULL,'2027-01-08 12:02:54.412295','2027-01-08 12:02:55.909298','1970-01-01 00:00:01.497003','log-3d63fa42','fe3edbb5-0ff5-4c4e-b850-efb40de80770',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 5, "retry_delay": [2, 4, 8, 16, 30], "retry_jitter_factor": null}','{"setup": [], "learned": [], "scores": [], "run": [], "pictures": []}','[]','80863d14-033b-47be-8825-5b369afd6373','01a2f52e-3525-7a68-95c1-f20921412669','Completed','2027-01-08 12:02:55.909298',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-5501-7965-bf2b-f09ab0337d6d','2027-01-08 12:03:04.756481','2027-01-08 12:03:04.756481','set up CartPole-v1-cross_entropy','COMPLETED',1,'2027-01-08 12:03:04.065790',NULL,'2027-01-08 12:03:04.106931','2027-01-08 12:03:04.325687','1970-01-01 00:00:00.218756','set_up-c04f2aec','0db8c272-e950-4d2a-8e18-a223c817a2f6',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "retry_jitter_factor": null}','{"experiment": [], "run": [], "labels": []}','[]','0430a242-4c08-4353-bbab-68c5329da8ae','01a2f52e-5605-73b1-a37d-39e34c1588d4','Completed','2027-01-08 12:03:04.325687',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-5609-7b2f-be0d-42ddec378bbb','2027-01-08 12:03:04.756481','2027-01-08 12:03:05.825596','train CartPole-v1-cross_entropy','COMPLETED',1,'2027-01-08 12:03:04.329450',NULL,'2027-01-08 12:03:04.331149','2027-01-08 12:03:04.757908','1970-01-01 00:00:00.426759','train-49818606','cc625e8f-5665-4364-81f4-f845da2da8a3',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 2, "retry_delay": [1, 5], "retry_jitter_factor": null}','{"setup": [], "run": []}','[]','0430a242-4c08-4353-bbab-68c5329da8ae','01a2f52e-57b5-7b39-9856-6a254df494ac','Completed','2027-01-08 12:03:04.757908',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-57ba-7162-bffd-339ca2f86e53','2027-01-08 12:03:05.825596','2027-01-08 12:03:05.825596','evaluate CartPole-v1-cross_entropy','COMPLETED',1,'2027-01-08 12:03:04.762856',NULL,'2027-01-08 12:03:04.765310','2027-01-08 12:03:04.920013','1970-01-01 00:00:00.154703','evaluate-7d7ad192','d87a5742-f924-418f-9033-ce0816f0f6a1',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 0, "retry_delay": 0, "retry_jitter_factor": null}','{"setup": [], "learned": []}','[]','0430a242-4c08-4353-bbab-68c5329da8ae','01a2f52e-5857-77d8-a480-e89ccf738999','Completed','2027-01-08 12:03:04.920013',1,'{}');
INSERT INTO "task_run" VALUES('01a2f52e-585a-772e-8c33-ff0d1ec712f7','2027-01-08 12:03:05.825596','2027-01-08 12:03:06.371876','log CartPole-v1-cross_entropy','COMPLETED',1,'2027-01-08 12:03:04.922837',NULL,'2027-01-08 12:03:04.924122','2027-01-08 12:03:06.061739','1970-01-01 00:00:01.137617','log-3d63fa42','8b5f1bfe-6fa9-4bcf-a1dd-dace688bb6a7',NULL,NULL,NULL,'{"max_retries": 0, "retry_delay_seconds": 0.0, "retries": 5, "retry_delay": [2, 4, 8, 16, 30], "retry_jitter_factor": null}','{"setup": [], "learned": [], "scores": [], "run": [], "pictures": []}','[]','0430a242-4c08-4353-bbab-68c5329da8ae','01a2f52e-5ccd-7bd3-a2ec-dcf3061c58de','Completed','2027-01-08 12:03:06.061739',1,'{}');
CREATE TABLE "task_run_state" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	type VARCHAR(9) NOT NULL, 
	timestamp DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	message VARCHAR, 
	state_details JSON DEFAULT '{}' NOT NULL, 
	data JSON, 
	task_run_id CHAR(36) NOT NULL, 
	result_artifact_id CHAR(36), 
	CONSTRAINT pk_task_run_state PRIMARY KEY (id), 
	CONSTRAINT fk_task_run_state__result_artifact_id__artifact FOREIGN KEY(result_artifact_id) REFERENCES artifact (id) ON DELETE SET NULL, 
	CONSTRAINT fk_task_run_state__task_run_id__task_run FOREIGN KEY(task_run_id) REFERENCES task_run (id) ON DELETE CASCADE
);
INSERT INTO "task_run_state" VALUES('01a2f52d-e1c2-7667-95ab-746df29d2fef','2027-01-08 12:02:35.755829','2027-01-08 12:02:35.760773','PENDING','2027-01-08 12:02:34.562840','Pending','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-e1c2-7d98-aa1b-5106a3548b7f", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-e1c2-7d98-aa1b-5106a3548b7f',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-e1fb-7bb8-bb7f-0ae4207812bd','2027-01-08 12:02:35.755829','2027-01-08 12:02:35.760836','RUNNING','2027-01-08 12:02:34.619112','Running','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-e1c2-7d98-aa1b-5106a3548b7f", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-e1c2-7d98-aa1b-5106a3548b7f',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-e27e-79e2-a48e-11d1f5973081','2027-01-08 12:02:35.755829','2027-01-08 12:02:35.760854','COMPLETED','2027-01-08 12:02:34.750795','Completed','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-e1c2-7d98-aa1b-5106a3548b7f", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-e1c2-7d98-aa1b-5106a3548b7f',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-e282-7165-8f48-2cbb56a5e50d','2027-01-08 12:02:35.755829','2027-01-08 12:02:35.760869','PENDING','2027-01-08 12:02:34.754450','Pending','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-e281-77db-a882-95551b7ad154", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-e281-77db-a882-95551b7ad154',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-e283-7ceb-a545-8bcd5d12e1e2','2027-01-08 12:02:35.755829','2027-01-08 12:02:35.760884','RUNNING','2027-01-08 12:02:34.755900','Running','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-e281-77db-a882-95551b7ad154", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-e281-77db-a882-95551b7ad154',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-ffcc-71d1-80fd-7d235b71c7c4','2027-01-08 12:02:42.783917','2027-01-08 12:02:42.786035','COMPLETED','2027-01-08 12:02:42.252251','Completed','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-e281-77db-a882-95551b7ad154", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-e281-77db-a882-95551b7ad154',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-ffd0-7fb1-990e-eab1486048e9','2027-01-08 12:02:42.783917','2027-01-08 12:02:42.786076','PENDING','2027-01-08 12:02:42.256416','Pending','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-ffcf-7820-b023-305b1afa19e0", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-ffcf-7820-b023-305b1afa19e0',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52d-ffd1-7044-879a-e44e482027da','2027-01-08 12:02:42.783917','2027-01-08 12:02:42.786097','RUNNING','2027-01-08 12:02:42.258067','Running','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-ffcf-7820-b023-305b1afa19e0", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-ffcf-7820-b023-305b1afa19e0',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-02f8-7a34-9e1f-c3d0600830ee','2027-01-08 12:02:43.804151','2027-01-08 12:02:43.805405','COMPLETED','2027-01-08 12:02:43.064182','Completed','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52d-ffcf-7820-b023-305b1afa19e0", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52d-ffcf-7820-b023-305b1afa19e0',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-02fa-7ecc-aca2-2ce6b835f5ec','2027-01-08 12:02:43.804151','2027-01-08 12:02:43.805431','PENDING','2027-01-08 12:02:43.066508','Pending','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52e-02fa-73f3-89af-68ccdce36586", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-02fa-73f3-89af-68ccdce36586',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-02fb-7a38-935e-b9fb87ba71c9','2027-01-08 12:02:43.804151','2027-01-08 12:02:43.805443','RUNNING','2027-01-08 12:02:43.067477','Running','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52e-02fa-73f3-89af-68ccdce36586", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-02fa-73f3-89af-68ccdce36586',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-06fe-76f0-ac7f-2ef52848ac7b','2027-01-08 12:02:44.333728','2027-01-08 12:02:44.334812','COMPLETED','2027-01-08 12:02:44.094766','Completed','','{"flow_run_id": "6f680100-4cb0-4246-9c7c-84ed15754685", "task_run_id": "01a2f52e-02fa-73f3-89af-68ccdce36586", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-02fa-73f3-89af-68ccdce36586',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-224b-7c13-b1eb-aaebf5e64340','2027-01-08 12:02:52.136884','2027-01-08 12:02:52.141418','PENDING','2027-01-08 12:02:51.083082','Pending','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-224a-7542-b5a8-3e2d45f42c6d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-224a-7542-b5a8-3e2d45f42c6d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2277-7190-9d61-5aa8ac8dc4f0','2027-01-08 12:02:52.136884','2027-01-08 12:02:52.141512','RUNNING','2027-01-08 12:02:51.127196','Running','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-224a-7542-b5a8-3e2d45f42c6d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-224a-7542-b5a8-3e2d45f42c6d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-22ff-7534-a65a-0a043758019f','2027-01-08 12:02:52.136884','2027-01-08 12:02:52.141531','COMPLETED','2027-01-08 12:02:51.263958','Completed','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-224a-7542-b5a8-3e2d45f42c6d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-224a-7542-b5a8-3e2d45f42c6d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2302-7d78-b760-1dbd4f47e747','2027-01-08 12:02:52.136884','2027-01-08 12:02:52.141549','PENDING','2027-01-08 12:02:51.266858','Pending','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2302-769c-a001-6d5086db71e3", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2302-769c-a001-6d5086db71e3',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2303-7179-b25b-9ca9234d16d9','2027-01-08 12:02:52.136884','2027-01-08 12:02:52.141567','RUNNING','2027-01-08 12:02:51.268030','Running','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2302-769c-a001-6d5086db71e3", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2302-769c-a001-6d5086db71e3',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2e42-788a-8674-c99a1c6a304b','2027-01-08 12:02:55.177997','2027-01-08 12:02:55.182657','COMPLETED','2027-01-08 12:02:54.146311','Completed','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2302-769c-a001-6d5086db71e3", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2302-769c-a001-6d5086db71e3',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2e44-711b-bc16-2b7c59d501b5','2027-01-08 12:02:55.177997','2027-01-08 12:02:55.182723','PENDING','2027-01-08 12:02:54.148543','Pending','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2e44-7997-8cc9-a46eb31a3584", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2e44-7997-8cc9-a46eb31a3584',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2e45-7d9e-bfc4-c47ee8010285','2027-01-08 12:02:55.177997','2027-01-08 12:02:55.182745','RUNNING','2027-01-08 12:02:54.149353','Running','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2e44-7997-8cc9-a46eb31a3584", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2e44-7997-8cc9-a46eb31a3584',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2f47-72c5-880f-521ea3f76942','2027-01-08 12:02:55.177997','2027-01-08 12:02:55.182762','COMPLETED','2027-01-08 12:02:54.407868','Completed','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2e44-7997-8cc9-a46eb31a3584", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2e44-7997-8cc9-a46eb31a3584',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2f4a-7c38-9ae8-6aa93976af54','2027-01-08 12:02:55.177997','2027-01-08 12:02:55.182778','PENDING','2027-01-08 12:02:54.410779','Pending','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2f4a-7c34-94d7-15385e948a3d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2f4a-7c34-94d7-15385e948a3d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-2f4c-78ae-9372-0d0604afd7f6','2027-01-08 12:02:55.177997','2027-01-08 12:02:55.182795','RUNNING','2027-01-08 12:02:54.412295','Running','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2f4a-7c34-94d7-15385e948a3d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2f4a-7c34-94d7-15385e948a3d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-3525-7a68-95c1-f20921412669','2027-01-08 12:02:56.205834','2027-01-08 12:02:56.207396','COMPLETED','2027-01-08 12:02:55.909298','Completed','','{"flow_run_id": "80863d14-033b-47be-8825-5b369afd6373", "task_run_id": "01a2f52e-2f4a-7c34-94d7-15385e948a3d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-2f4a-7c34-94d7-15385e948a3d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-5501-7496-8c35-984264fe47fc','2027-01-08 12:03:04.813179','2027-01-08 12:03:04.820540','PENDING','2027-01-08 12:03:04.065790','Pending','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-5501-7965-bf2b-f09ab0337d6d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-5501-7965-bf2b-f09ab0337d6d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-552a-7b01-974e-8c3d14845038','2027-01-08 12:03:04.813179','2027-01-08 12:03:04.820635','RUNNING','2027-01-08 12:03:04.106931','Running','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-5501-7965-bf2b-f09ab0337d6d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-5501-7965-bf2b-f09ab0337d6d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-5605-73b1-a37d-39e34c1588d4','2027-01-08 12:03:04.813179','2027-01-08 12:03:04.820655','COMPLETED','2027-01-08 12:03:04.325687','Completed','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-5501-7965-bf2b-f09ab0337d6d", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-5501-7965-bf2b-f09ab0337d6d',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-5609-7ecd-9f14-c94beefc51f0','2027-01-08 12:03:04.813179','2027-01-08 12:03:04.820670','PENDING','2027-01-08 12:03:04.329450','Pending','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-5609-7b2f-be0d-42ddec378bbb", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-5609-7b2f-be0d-42ddec378bbb',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-560b-741a-b6c1-84b1faca1fc9','2027-01-08 12:03:04.813179','2027-01-08 12:03:04.820684','RUNNING','2027-01-08 12:03:04.331149','Running','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-5609-7b2f-be0d-42ddec378bbb", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-5609-7b2f-be0d-42ddec378bbb',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-57b5-7b39-9856-6a254df494ac','2027-01-08 12:03:05.853704','2027-01-08 12:03:05.857511','COMPLETED','2027-01-08 12:03:04.757908','Completed','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-5609-7b2f-be0d-42ddec378bbb", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-5609-7b2f-be0d-42ddec378bbb',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-57ba-7757-b049-d7b24ab8d067','2027-01-08 12:03:05.853704','2027-01-08 12:03:05.857597','PENDING','2027-01-08 12:03:04.762856','Pending','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-57ba-7162-bffd-339ca2f86e53", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-57ba-7162-bffd-339ca2f86e53',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-57bd-7321-a1db-023954d94e2f','2027-01-08 12:03:05.853704','2027-01-08 12:03:05.857614','RUNNING','2027-01-08 12:03:04.765310','Running','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-57ba-7162-bffd-339ca2f86e53", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-57ba-7162-bffd-339ca2f86e53',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-5857-77d8-a480-e89ccf738999','2027-01-08 12:03:05.853704','2027-01-08 12:03:05.857627','COMPLETED','2027-01-08 12:03:04.920013','Completed','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-57ba-7162-bffd-339ca2f86e53", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-57ba-7162-bffd-339ca2f86e53',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-585a-716e-9b12-da8f788cfade','2027-01-08 12:03:05.853704','2027-01-08 12:03:05.857641','PENDING','2027-01-08 12:03:04.922837','Pending','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-585a-772e-8c33-ff0d1ec712f7", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-585a-772e-8c33-ff0d1ec712f7',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-585c-74b5-a861-b2c8c37f1015','2027-01-08 12:03:05.853704','2027-01-08 12:03:05.857653','RUNNING','2027-01-08 12:03:04.924122','Running','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-585a-772e-8c33-ff0d1ec712f7", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": false, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-585a-772e-8c33-ff0d1ec712f7',NULL);
INSERT INTO "task_run_state" VALUES('01a2f52e-5ccd-7bd3-a2ec-dcf3061c58de','2027-01-08 12:03:06.427234','2027-01-08 12:03:06.428919','COMPLETED','2027-01-08 12:03:06.061739','Completed','','{"flow_run_id": "0430a242-4c08-4353-bbab-68c5329da8ae", "task_run_id": "01a2f52e-585a-772e-8c33-ff0d1ec712f7", "child_flow_run_id": null, "scheduled_time": null, "cache_key": null, "cache_expiration": null, "deferred": false, "untrackable_result": true, "pause_timeout": null, "pause_reschedule": false, "pause_key": null, "run_input_keyset": null, "refresh_cache": null, "retriable": null, "transition_id": null, "task_parameters_id": null, "traceparent": null, "deployment_concurrency_lease_id": null}',NULL,'01a2f52e-585a-772e-8c33-ff0d1ec712f7',NULL);
CREATE TABLE task_run_state_cache (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	cache_key VARCHAR NOT NULL, 
	cache_expiration DATETIME, 
	task_run_state_id CHAR(36) NOT NULL, 
	CONSTRAINT pk_task_run_state_cache PRIMARY KEY (id)
);
CREATE TABLE "variable" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	tags JSON DEFAULT '[]' NOT NULL, 
	value JSON, 
	CONSTRAINT pk_variable PRIMARY KEY (id), 
	CONSTRAINT uq_variable__name UNIQUE (name)
);
CREATE TABLE "work_pool" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	description VARCHAR, 
	type VARCHAR NOT NULL, 
	base_job_template JSON DEFAULT '{}' NOT NULL, 
	is_paused BOOLEAN DEFAULT '0' NOT NULL, 
	concurrency_limit INTEGER, 
	default_queue_id CHAR(36), status VARCHAR(9) DEFAULT 'NOT_READY' NOT NULL, last_transitioned_status_at DATETIME, last_status_event_id CHAR(36), storage_configuration JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_work_pool PRIMARY KEY (id), 
	CONSTRAINT uq_work_pool__name UNIQUE (name), 
	CONSTRAINT fk_work_pool__default_queue_id__work_queue FOREIGN KEY(default_queue_id) REFERENCES work_queue (id) ON DELETE RESTRICT
);
CREATE TABLE "work_queue" (
	id CHAR(36) DEFAULT ((
        lower(hex(randomblob(4))) 
        || '-' 
        || lower(hex(randomblob(2))) 
        || '-4' 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || substr('89ab',abs(random()) % 4 + 1, 1) 
        || substr(lower(hex(randomblob(2))),2) 
        || '-' 
        || lower(hex(randomblob(6)))
    )) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	filter JSON, 
	description VARCHAR DEFAULT ('') NOT NULL, 
	is_paused BOOLEAN DEFAULT '0' NOT NULL, 
	concurrency_limit INTEGER, 
	last_polled DATETIME, 
	priority INTEGER DEFAULT '1' NOT NULL, 
	work_pool_id CHAR(36) NOT NULL, status VARCHAR(9) DEFAULT 'NOT_READY' NOT NULL, 
	CONSTRAINT pk_work_queue PRIMARY KEY (id), 
	CONSTRAINT fk_work_queue__work_pool_id__work_pool FOREIGN KEY(work_pool_id) REFERENCES work_pool (id) ON DELETE CASCADE, 
	CONSTRAINT uq_work_queue__work_pool_id_name UNIQUE (work_pool_id, name)
);
CREATE TABLE worker (
	id CHAR(36) DEFAULT (
    (
        lower(hex(randomblob(4)))
        || '-'
        || lower(hex(randomblob(2)))
        || '-4'
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || substr('89ab',abs(random()) % 4 + 1, 1)
        || substr(lower(hex(randomblob(2))),2)
        || '-'
        || lower(hex(randomblob(6)))
    )
    ) NOT NULL, 
	created DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	updated DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	name VARCHAR NOT NULL, 
	last_heartbeat_time DATETIME DEFAULT (strftime('%Y-%m-%d %H:%M:%f000', 'now')) NOT NULL, 
	work_pool_id CHAR(36) NOT NULL, heartbeat_interval_seconds INTEGER, status VARCHAR(7) DEFAULT 'OFFLINE' NOT NULL, 
	CONSTRAINT pk_worker PRIMARY KEY (id), 
	CONSTRAINT fk_worker__work_pool_id__work_pool FOREIGN KEY(work_pool_id) REFERENCES work_pool (id) ON DELETE cascade, 
	CONSTRAINT uq_worker__work_pool_id_name UNIQUE (work_pool_id, name)
);
CREATE INDEX ix_flow__updated ON flow (updated);
CREATE INDEX ix_concurrency_limit__updated ON concurrency_limit (updated);
CREATE INDEX ix_saved_search__updated ON saved_search (updated);
CREATE INDEX ix_task_run_state_cache__cache_key_created_desc ON task_run_state_cache (cache_key, created DESC);
CREATE INDEX ix_task_run_state_cache__updated ON task_run_state_cache (updated);
CREATE INDEX ix_agent__updated ON agent (updated);
CREATE INDEX ix_agent__work_queue_id ON agent (work_queue_id);
CREATE INDEX ix_configuration__key ON configuration ("key");
CREATE INDEX ix_configuration__updated ON configuration (updated);
CREATE INDEX ix_flow__created ON flow (created);
CREATE INDEX ix_block_schema__updated ON block_schema (updated);
CREATE INDEX ix_block_schema_reference__updated ON block_schema_reference (updated);
CREATE INDEX ix_flow_name_case_insensitive on flow (name COLLATE NOCASE);
CREATE INDEX ix_block_schema__block_type_id ON block_schema (block_type_id);
CREATE INDEX ix_block_schema__created ON block_schema (created);
CREATE INDEX ix_block_document__is_anonymous ON block_document (is_anonymous);
CREATE INDEX ix_block_document__name ON block_document (name);
CREATE UNIQUE INDEX uq_block__type_id_name ON block_document (block_type_id, name);
CREATE INDEX ix_block_document__updated ON block_document (updated);
CREATE INDEX ix_block_type__updated ON block_type (updated);
CREATE UNIQUE INDEX uq_block_type__slug ON block_type (slug);
CREATE INDEX ix_block_type_name_case_insensitive ON block_type (name);
CREATE UNIQUE INDEX uq_concurrency_limit__tag ON concurrency_limit (tag);
CREATE UNIQUE INDEX uq_block_schema__checksum_version ON block_schema (checksum, version);
CREATE INDEX ix_worker__updated ON worker (updated);
CREATE INDEX ix_worker__work_pool_id_last_heartbeat_time ON worker (work_pool_id, last_heartbeat_time);
CREATE INDEX ix_worker__work_pool_id ON worker (work_pool_id);
CREATE INDEX ix_flow_run_state__name ON flow_run_state (name);
CREATE INDEX ix_flow_run_state__type ON flow_run_state (type);
CREATE INDEX ix_flow_run_state__updated ON flow_run_state (updated);
CREATE UNIQUE INDEX uq_flow_run_state__flow_run_id_timestamp_desc ON flow_run_state (flow_run_id, timestamp);
CREATE INDEX ix_flow_run_state__result_artifact_id ON flow_run_state (result_artifact_id);
CREATE INDEX ix_task_run_state__name ON task_run_state (name);
CREATE INDEX ix_task_run_state__type ON task_run_state (type);
CREATE INDEX ix_task_run_state__result_artifact_id ON task_run_state (result_artifact_id);
CREATE INDEX ix_task_run_state__updated ON task_run_state (updated);
CREATE UNIQUE INDEX uq_task_run_state__task_run_id_timestamp_desc ON task_run_state (task_run_id, timestamp);
CREATE INDEX ix_work_pool__type ON work_pool (type);
CREATE INDEX ix_work_pool__updated ON work_pool (updated);
CREATE INDEX ix_work_queue__work_pool_id ON work_queue (work_pool_id);
CREATE INDEX ix_work_queue__updated ON work_queue (updated);
CREATE INDEX ix_work_queue__work_pool_id_priority ON work_queue (work_pool_id, priority);
CREATE INDEX ix_artifact__task_run_id ON artifact (task_run_id);
CREATE INDEX ix_artifact__flow_run_id ON artifact (flow_run_id);
CREATE INDEX ix_artifact__updated ON artifact (updated);
CREATE INDEX ix_flow_run__next_scheduled_start_time_asc ON flow_run (next_scheduled_start_time);
CREATE INDEX ix_flow_run__flow_version ON flow_run (flow_version);
CREATE INDEX ix_flow_run__state_name ON flow_run (state_name);
CREATE INDEX ix_flow_run__work_queue_name ON flow_run (work_queue_name);
CREATE INDEX ix_flow_run__start_time ON flow_run (start_time);
CREATE INDEX ix_flow_run__state_timestamp ON flow_run (state_timestamp);
CREATE INDEX ix_flow_run__flow_id ON flow_run (flow_id);
CREATE INDEX ix_flow_run__infrastructure_document_id ON flow_run (infrastructure_document_id);
CREATE INDEX ix_flow_run__parent_task_run_id ON flow_run (parent_task_run_id);
CREATE INDEX ix_flow_run_name_case_insensitive ON flow_run (name);
CREATE INDEX ix_flow_run__state_type ON flow_run (state_type);
CREATE INDEX ix_flow_run__expected_start_time_desc ON flow_run (expected_start_time);
CREATE INDEX ix_flow_run__state_id ON flow_run (state_id);
CREATE UNIQUE INDEX uq_flow_run__flow_id_idempotency_key ON flow_run (flow_id, idempotency_key);
CREATE INDEX ix_flow_run__updated ON flow_run (updated);
CREATE INDEX ix_flow_run__name ON flow_run (name);
CREATE INDEX ix_flow_run__work_queue_id ON flow_run (work_queue_id);
CREATE INDEX ix_flow_run__end_time_desc ON flow_run (end_time);
CREATE INDEX ix_artifact__key ON artifact ("key");
CREATE INDEX ix_artifact_collection__key_latest_id ON artifact_collection ("key", latest_id);
CREATE INDEX ix_concurrency_limit_v2__updated ON concurrency_limit_v2 (updated);
CREATE INDEX ix_log__level ON log (level);
CREATE INDEX ix_log__updated ON log (updated);
CREATE INDEX ix_log__timestamp ON log (timestamp);
CREATE INDEX ix_log__task_run_id ON log (task_run_id);
CREATE INDEX ix_log__flow_run_id_timestamp ON log (flow_run_id, timestamp);
CREATE INDEX ix_log__flow_run_id ON log (flow_run_id);
CREATE INDEX ix_block_document_name_case_insensitive on block_document (name COLLATE NOCASE);
CREATE INDEX ix_flow_run_input__updated ON flow_run_input (updated);
CREATE INDEX ix_csrf_token__updated ON csrf_token (updated);
CREATE INDEX ix_automation__updated ON automation (updated);
CREATE INDEX ix_automation_related_resource__resource_id ON automation_related_resource (resource_id);
CREATE INDEX ix_automation_related_resource__updated ON automation_related_resource (updated);
CREATE UNIQUE INDEX uq_automation_related_resource__automation_id__resource_id ON automation_related_resource (automation_id, resource_id);
CREATE INDEX ix_composite_trigger_child_firing__updated ON composite_trigger_child_firing (updated);
CREATE UNIQUE INDEX uq_composite_trigger_child_firing__a_id__pt_id__ct__id ON composite_trigger_child_firing (automation_id, parent_trigger_id, child_trigger_id);
CREATE INDEX ix_flow_run__deployment_version ON flow_run (deployment_version);
CREATE INDEX ix_automation_bucket__automation_id__end ON automation_bucket (automation_id, "end");
CREATE INDEX ix_automation_bucket__updated ON automation_bucket (updated);
CREATE UNIQUE INDEX uq_automation_bucket__automation_id__trigger_id__bucketing_key ON automation_bucket (automation_id, trigger_id, bucketing_key);
CREATE INDEX ix_event_resources__resource_id__occurred ON event_resources (resource_id, occurred);
CREATE INDEX ix_event_resources__updated ON event_resources (updated);
CREATE INDEX ix_events__event__id ON events (event, id);
CREATE INDEX ix_events__event_occurred_id ON events (event, occurred, id);
CREATE INDEX ix_events__event_related_occurred ON events (event, related, occurred);
CREATE INDEX ix_events__event_resource_id_occurred ON events (event, resource_id, occurred);
CREATE INDEX ix_events__occurred ON events (occurred);
CREATE INDEX ix_events__occurred_id ON events (occurred, id);
CREATE INDEX ix_events__related_resource_ids ON events (related_resource_ids);
CREATE INDEX ix_events__updated ON events (updated);
CREATE INDEX ix_variable__updated ON variable (updated);
CREATE INDEX ix_automation_event_follower__updated ON automation_event_follower (updated);
CREATE INDEX ix_automation_event_follower__leader_event_id ON automation_event_follower (leader_event_id);
CREATE INDEX ix_automation_event_follower__received ON automation_event_follower (received);
CREATE INDEX ix_automation_event_follower__scope ON automation_event_follower (scope);
CREATE UNIQUE INDEX uq_follower_for_scope ON automation_event_follower (scope, follower_event_id);
CREATE INDEX ix_artifact_collection__updated ON artifact_collection (updated);
CREATE INDEX ix_artifact__key_created_desc ON artifact ("key", created DESC);
CREATE INDEX ix_block_document__block_type_name__name ON block_document (block_type_name, name);
CREATE UNIQUE INDEX uq_deployment__flow_id_name ON deployment (flow_id, name);
CREATE INDEX ix_deployment__flow_id ON deployment (flow_id);
CREATE INDEX ix_deployment__work_queue_name ON deployment (work_queue_name);
CREATE INDEX ix_deployment_name_case_insensitive ON deployment (name);
CREATE INDEX ix_deployment__work_queue_id ON deployment (work_queue_id);
CREATE INDEX ix_deployment__updated ON deployment (updated);
CREATE INDEX ix_deployment__paused ON deployment (paused);
CREATE INDEX ix_deployment__created ON deployment (created);
CREATE INDEX ix_deployment_schedule__updated ON deployment_schedule (updated);
CREATE INDEX ix_deployment_schedule__deployment_id ON deployment_schedule (deployment_id);
CREATE INDEX ix_flow_run__scheduler_deployment_id_auto_scheduled_next_schedu ON flow_run (deployment_id, auto_scheduled, next_scheduled_start_time) WHERE state_type = 'SCHEDULED';
CREATE INDEX ix_deployment_schedule__slug ON deployment_schedule (slug);
CREATE UNIQUE INDEX ix_deployment_schedule__deployment_id__slug
        ON deployment_schedule(deployment_id, slug)
        WHERE slug IS NOT NULL;
CREATE INDEX ix_deployment_version__deployment_id ON deployment_version (deployment_id);
CREATE INDEX ix_deployment_version__updated ON deployment_version (updated);
CREATE INDEX ix_deployment_version__work_queue_id ON deployment_version (work_queue_id);
CREATE INDEX ix_deployment_version__work_queue_name ON deployment_version (work_queue_name);
CREATE UNIQUE INDEX uq_deployment_version__deployment__branch ON deployment_version (deployment_id, branch);
CREATE INDEX ix_deployment__version_id ON deployment (version_id);
CREATE INDEX ix_ae_follower_scope_leader ON automation_event_follower (scope, leader_event_id);
CREATE INDEX ix_task_run__expected_start_time_desc ON task_run (expected_start_time);
CREATE INDEX ix_task_run__end_time_desc ON task_run (end_time);
CREATE INDEX ix_task_run__flow_run_id ON task_run (flow_run_id);
CREATE INDEX ix_task_run_name_case_insensitive ON task_run (name);
CREATE INDEX ix_task_run__next_scheduled_start_time_asc ON task_run (next_scheduled_start_time);
CREATE INDEX ix_task_run__start_time ON task_run (start_time);
CREATE INDEX ix_task_run__state_id ON task_run (state_id);
CREATE INDEX ix_task_run__name ON task_run (name);
CREATE UNIQUE INDEX uq_task_run__flow_run_id_task_key_dynamic_key ON task_run (flow_run_id, task_key, dynamic_key);
CREATE INDEX ix_task_run__state_type ON task_run (state_type);
CREATE INDEX ix_task_run__state_name ON task_run (state_name);
CREATE INDEX ix_task_run__state_timestamp ON task_run (state_timestamp);
CREATE INDEX ix_task_run__updated ON task_run (updated);
CREATE INDEX ix_flow_run__schedule_id_scheduler
        ON flow_run (deployment_id, json_extract(created_by, '$.id'), next_scheduled_start_time)
        WHERE state_type = 'SCHEDULED' AND auto_scheduled = 1;
CREATE INDEX ix_task_run__state_type_start_time
        ON task_run (state_type, start_time)
        ;
CREATE INDEX ix_block_document_reference__updated ON block_document_reference (updated);
CREATE INDEX ix_event_resources__occurred
        ON event_resources (occurred)
        ;
CREATE INDEX ix_event_resources__event_id
        ON event_resources (event_id)
        ;
CREATE INDEX ix_flow_run__deployment_id
        ON flow_run (deployment_id)
        ;
CREATE INDEX ix_flow_run__state_type_coalesce_start_time
        ON flow_run (state_type, coalesce(start_time, expected_start_time))
        ;
CREATE UNIQUE INDEX uq_automation_held_event__trigger_key_event ON automation_held_event (automation_id, trigger_id, bucketing_key, event_id);
CREATE INDEX ix_automation_held_event__trigger_key_occurred ON automation_held_event (automation_id, trigger_id, bucketing_key, occurred, event_id);
CREATE INDEX ix_automation_held_event__updated ON automation_held_event (updated);
CREATE INDEX ix_flow_run_state__type_name_timestamp ON flow_run_state (type, name, timestamp);
CREATE INDEX ix_task_run_state__type_name_timestamp ON task_run_state (type, name, timestamp);
COMMIT;
