BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('a8f7c2d654e9');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, exclude_content BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','file:///store/artifacts/0','active',1799062449904,1799062449904,'default');
INSERT INTO "experiments" VALUES(1,'corridor.txt 29e685c2ba5a','file:///store/artifacts/c7a5a5fcea2b','active',1799062458390,1799062458390,'default');
INSERT INTO "experiments" VALUES(2,'CartPole-v1','file:///store/artifacts/899a61215e1b','active',1799062465393,1799062465393,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('episode_return',-5.0,1799062458818,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_return_low',-1.77062047361746941476e+01,1799062458818,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_return_high',7.70620473617469414762e+00,1799062458818,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_steps',5.0,1799062458818,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_steps_low',-7.70620473617469414762e+00,1799062458818,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_steps_high',1.77062047361746941476e+01,1799062458819,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('value_estimate',-2.0,1799062458819,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('value_estimate_low',-2.0,1799062458819,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('value_estimate_high',-2.0,1799062458819,200,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_return',-6.0,1799062458902,200,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('episode_steps',6.0,1799062458902,200,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('value_estimate',-2.0,1799062458902,200,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('value',-2.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('optimal_value',-2.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('gap',0.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('max_gap',0.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('never_ends',0.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('shortest_path_length',2.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('path_length',2.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('never_arrives',0.0,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('training_return',-4.26086956521739157466e+00,1799062458902,0,0,'3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "latest_metrics" VALUES('episode_return',-2.66666666666666651863e+00,1799062458924,200,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('episode_steps',2.66666666666666651863e+00,1799062458924,200,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('value_estimate',-2.0,1799062458924,200,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('value',-2.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('optimal_value',-2.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('gap',0.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('max_gap',0.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('never_ends',0.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('shortest_path_length',2.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('path_length',2.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('never_arrives',0.0,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('training_return',-4.25531914893617,1799062458924,0,0,'b55804e666494988837193c28d00539c');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('solved_low',3.42380227506653034286e-01,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('solved_high',1.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('value',-2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('value_low',-2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('value_high',-2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('optimal_value',-2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('gap',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('gap_low',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('gap_high',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('max_gap',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('max_gap_low',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('max_gap_high',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('never_ends',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('never_ends_low',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('never_ends_high',6.57619772493346910202e-01,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('shortest_path_length',2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('path_length',2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('path_length_low',2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('path_length_high',2.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('never_arrives',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('never_arrives_low',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('never_arrives_high',6.57619772493346910202e-01,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('training_return',-4.25809435707678,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('training_return_low',-4.29335671989687917005e+00,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('training_return_high',-4.22283199425668165361e+00,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('total_steps',400.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('train_seconds',8.82600099976116325706e-03,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('best_seed',0.0,1799062459852,0,0,'dacd5f77982a44f68320930e664f4443');
INSERT INTO "latest_metrics" VALUES('episode_return',2.2525000000000002132e+01,1799062469516,3,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('episode_return_low',5.49748716545007809486e+00,1799062469516,3,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('episode_return_high',3.95525128345499297219e+01,1799062469516,3,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('episode_return',19.9,1799062469711,3,0,'422cd66825554250a633cda517169d0a');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799062469711,0,0,'422cd66825554250a633cda517169d0a');
INSERT INTO "latest_metrics" VALUES('return_greedy',9.49,1799062469711,0,0,'422cd66825554250a633cda517169d0a');
INSERT INTO "latest_metrics" VALUES('return_sampled',24.15,1799062469711,0,0,'422cd66825554250a633cda517169d0a');
INSERT INTO "latest_metrics" VALUES('training_return',20.0,1799062469711,0,0,'422cd66825554250a633cda517169d0a');
INSERT INTO "latest_metrics" VALUES('episode_return',14.3,1799062469736,3,0,'ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799062469736,0,0,'ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "latest_metrics" VALUES('return_greedy',9.39,1799062469736,0,0,'ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "latest_metrics" VALUES('return_sampled',19.64,1799062469736,0,0,'ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "latest_metrics" VALUES('training_return',1.32333333333333342802e+01,1799062469736,0,0,'ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "latest_metrics" VALUES('episode_return',17.7,1799062469757,3,0,'3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799062469757,0,0,'3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "latest_metrics" VALUES('return_greedy',9.43,1799062469757,0,0,'3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "latest_metrics" VALUES('return_sampled',16.53,1799062469757,0,0,'3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "latest_metrics" VALUES('training_return',1.65666666666666664298e+01,1799062469757,0,0,'3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "latest_metrics" VALUES('episode_return',38.2,1799062469777,3,0,'8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799062469777,0,0,'8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "latest_metrics" VALUES('return_greedy',101.13,1799062469777,0,0,'8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "latest_metrics" VALUES('return_sampled',41.15,1799062469777,0,0,'8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "latest_metrics" VALUES('training_return',3.0966666666666668561e+01,1799062469777,0,0,'8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('solved_low',0.0,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('solved_high',4.89890836454597300431e-01,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('return_greedy',32.36,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('return_greedy_low',-4.05923067800026160512e+01,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('return_greedy_high',1.05312306780002614911e+02,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('return_sampled',25.3675,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('return_sampled_low',7.90084427217554363664e+00,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('return_sampled_high',4.28341557278244522422e+01,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('training_return',2.01916666666666664306e+01,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('training_return_low',7.94522937535759332661e+00,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('training_return_high',3.24381039579757413093e+01,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('total_steps',2423.0,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('train_seconds',2.89329399993221159093e-03,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('threshold',475.0,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('best_seed',3.0,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "latest_metrics" VALUES('best_return_greedy',115.68,1799062470636,0,0,'4e2fe9ab1ad54296be274c3e4bff0f97');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('episode_return',-4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('episode_return',-3.0,1799062458818,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('episode_return',-3.0,1799062458818,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('episode_return',-4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('episode_return',-4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('episode_return',-7.0,1799062458818,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('episode_return',-7.0,1799062458818,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('episode_return',-5.0,1799062458818,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('episode_return',-7.0,1799062458818,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('episode_return_low',-4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.5706204736174694148e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.5706204736174694148e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('episode_return_low',-2.94124094723493882952e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('episode_return_low',-2.94124094723493882952e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.97062047361746941476e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.97062047361746941476e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.77062047361746941476e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('episode_return_low',-4.51186142085240788918e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('episode_return_high',-4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('episode_return_high',9.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('episode_return_high',9.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.14124094723493882961e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.14124094723493882961e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('episode_return_high',5.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('episode_return_high',5.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('episode_return_high',7.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('episode_return_high',3.1118614208524078891e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('episode_steps',4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('episode_steps',3.0,1799062458818,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('episode_steps',3.0,1799062458818,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('episode_steps',4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('episode_steps',4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('episode_steps',7.0,1799062458818,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('episode_steps',7.0,1799062458818,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('episode_steps',5.0,1799062458818,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('episode_steps',7.0,1799062458818,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('episode_steps_low',4.0,1799062458818,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-9.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-9.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-2.14124094723493882961e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-2.14124094723493882961e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-5.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-5.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-7.70620473617469414762e+00,1799062458818,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('episode_steps_low',-3.1118614208524078891e+01,1799062458818,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('episode_steps_high',4.0,1799062458819,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('episode_steps_high',1.5706204736174694148e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('episode_steps_high',1.5706204736174694148e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('episode_steps_high',2.94124094723493882952e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('episode_steps_high',2.94124094723493882952e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('episode_steps_high',1.97062047361746941476e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('episode_steps_high',1.97062047361746941476e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('episode_steps_high',1.77062047361746941476e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('episode_steps_high',4.51186142085240788918e+01,1799062458819,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('value_estimate',-1.0,1799062458819,'dacd5f77982a44f68320930e664f4443',2,0);
INSERT INTO "metrics" VALUES('value_estimate',-1.0,1799062458819,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-1.0,1799062458819,'dacd5f77982a44f68320930e664f4443',2,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-1.0,1799062458819,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('value_estimate_low',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-1.0,1799062458819,'dacd5f77982a44f68320930e664f4443',2,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-1.0,1799062458819,'dacd5f77982a44f68320930e664f4443',4,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',6,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',8,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',10,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',12,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',14,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',16,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',18,0);
INSERT INTO "metrics" VALUES('value_estimate_high',-2.0,1799062458819,'dacd5f77982a44f68320930e664f4443',20,0);
INSERT INTO "metrics" VALUES('episode_return',-4.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',8,0);
INSERT INTO "metrics" VALUES('episode_return',-6.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',16,0);
INSERT INTO "metrics" VALUES('episode_steps',4.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',8,0);
INSERT INTO "metrics" VALUES('episode_steps',6.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',16,0);
INSERT INTO "metrics" VALUES('value_estimate',-1.5,1799062458902,'3e31bfc0753a486091f85695ce9970c6',8,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',16,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('value',-2.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('optimal_value',-2.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('gap',0.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('max_gap',0.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('never_ends',0.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('shortest_path_length',2.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('path_length',2.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('never_arrives',0.0,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('training_return',-4.26086956521739157466e+00,1799062458902,'3e31bfc0753a486091f85695ce9970c6',0,0);
INSERT INTO "metrics" VALUES('episode_return',-3.0,1799062458924,'b55804e666494988837193c28d00539c',8,0);
INSERT INTO "metrics" VALUES('episode_return',-8.0,1799062458924,'b55804e666494988837193c28d00539c',16,0);
INSERT INTO "metrics" VALUES('episode_steps',3.0,1799062458924,'b55804e666494988837193c28d00539c',8,0);
INSERT INTO "metrics" VALUES('episode_steps',8.0,1799062458924,'b55804e666494988837193c28d00539c',16,0);
INSERT INTO "metrics" VALUES('value_estimate',-1.5,1799062458924,'b55804e666494988837193c28d00539c',8,0);
INSERT INTO "metrics" VALUES('value_estimate',-2.0,1799062458924,'b55804e666494988837193c28d00539c',16,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('value',-2.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('optimal_value',-2.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('gap',0.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('max_gap',0.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('never_ends',0.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('shortest_path_length',2.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('path_length',2.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('never_arrives',0.0,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('training_return',-4.25531914893617,1799062458924,'b55804e666494988837193c28d00539c',0,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('solved_low',3.42380227506653034286e-01,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('solved_high',1.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('value',-2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('value_low',-2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('value_high',-2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('optimal_value',-2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('gap',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('gap_low',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('gap_high',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('max_gap',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('max_gap_low',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('max_gap_high',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('never_ends',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('never_ends_low',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('never_ends_high',6.57619772493346910202e-01,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('shortest_path_length',2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('path_length',2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('path_length_low',2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('path_length_high',2.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('never_arrives',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('never_arrives_low',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('never_arrives_high',6.57619772493346910202e-01,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('training_return',-4.25809435707678,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('training_return_low',-4.29335671989687917005e+00,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('training_return_high',-4.22283199425668165361e+00,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('total_steps',400.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('train_seconds',8.82600099976116325706e-03,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('best_seed',0.0,1799062459852,'dacd5f77982a44f68320930e664f4443',0,0);
INSERT INTO "metrics" VALUES('episode_return',19.3,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',1,0);
INSERT INTO "metrics" VALUES('episode_return',18.75,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',2,0);
INSERT INTO "metrics" VALUES('episode_return',2.2525000000000002132e+01,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',3,0);
INSERT INTO "metrics" VALUES('episode_return_low',7.77928063924771784343e+00,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',1,0);
INSERT INTO "metrics" VALUES('episode_return_low',9.14405411018822,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',2,0);
INSERT INTO "metrics" VALUES('episode_return_low',5.49748716545007809486e+00,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',3,0);
INSERT INTO "metrics" VALUES('episode_return_high',3.08207193607522853548e+01,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',1,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.83559458898117782155e+01,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',2,0);
INSERT INTO "metrics" VALUES('episode_return_high',3.95525128345499297219e+01,1799062469516,'4e2fe9ab1ad54296be274c3e4bff0f97',3,0);
INSERT INTO "metrics" VALUES('episode_return',23.1,1799062469711,'422cd66825554250a633cda517169d0a',1,0);
INSERT INTO "metrics" VALUES('episode_return',17.0,1799062469711,'422cd66825554250a633cda517169d0a',2,0);
INSERT INTO "metrics" VALUES('episode_return',19.9,1799062469711,'422cd66825554250a633cda517169d0a',3,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799062469711,'422cd66825554250a633cda517169d0a',0,0);
INSERT INTO "metrics" VALUES('return_greedy',9.49,1799062469711,'422cd66825554250a633cda517169d0a',0,0);
INSERT INTO "metrics" VALUES('return_sampled',24.15,1799062469711,'422cd66825554250a633cda517169d0a',0,0);
INSERT INTO "metrics" VALUES('training_return',20.0,1799062469711,'422cd66825554250a633cda517169d0a',0,0);
INSERT INTO "metrics" VALUES('episode_return',10.6,1799062469736,'ec60354ed6e340c189290af7dd1c904e',1,0);
INSERT INTO "metrics" VALUES('episode_return',14.8,1799062469736,'ec60354ed6e340c189290af7dd1c904e',2,0);
INSERT INTO "metrics" VALUES('episode_return',14.3,1799062469736,'ec60354ed6e340c189290af7dd1c904e',3,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799062469736,'ec60354ed6e340c189290af7dd1c904e',0,0);
INSERT INTO "metrics" VALUES('return_greedy',9.39,1799062469736,'ec60354ed6e340c189290af7dd1c904e',0,0);
INSERT INTO "metrics" VALUES('return_sampled',19.64,1799062469736,'ec60354ed6e340c189290af7dd1c904e',0,0);
INSERT INTO "metrics" VALUES('training_return',1.32333333333333342802e+01,1799062469736,'ec60354ed6e340c189290af7dd1c904e',0,0);
INSERT INTO "metrics" VALUES('episode_return',16.5,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',1,0);
INSERT INTO "metrics" VALUES('episode_return',15.5,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',2,0);
INSERT INTO "metrics" VALUES('episode_return',17.7,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',3,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',0,0);
INSERT INTO "metrics" VALUES('return_greedy',9.43,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',0,0);
INSERT INTO "metrics" VALUES('return_sampled',16.53,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',0,0);
INSERT INTO "metrics" VALUES('training_return',1.65666666666666664298e+01,1799062469757,'3c7a27dd86da493a960b0d2a544067d9',0,0);
INSERT INTO "metrics" VALUES('episode_return',27.0,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',1,0);
INSERT INTO "metrics" VALUES('episode_return',27.7,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',2,0);
INSERT INTO "metrics" VALUES('episode_return',38.2,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',3,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',0,0);
INSERT INTO "metrics" VALUES('return_greedy',101.13,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',0,0);
INSERT INTO "metrics" VALUES('return_sampled',41.15,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',0,0);
INSERT INTO "metrics" VALUES('training_return',3.0966666666666668561e+01,1799062469777,'8fcfdb96265940a2bc7c5f92a1771645',0,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('solved_low',0.0,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('solved_high',4.89890836454597300431e-01,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('return_greedy',32.36,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('return_greedy_low',-4.05923067800026160512e+01,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('return_greedy_high',1.05312306780002614911e+02,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('return_sampled',25.3675,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('return_sampled_low',7.90084427217554363664e+00,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('return_sampled_high',4.28341557278244522422e+01,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('training_return',2.01916666666666664306e+01,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('training_return_low',7.94522937535759332661e+00,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('training_return_high',3.24381039579757413093e+01,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('total_steps',2423.0,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('train_seconds',2.89329399993221159093e-03,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('threshold',475.0,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('best_seed',3.0,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
INSERT INTO "metrics" VALUES('best_return_greedy',115.68,1799062470636,'4e2fe9ab1ad54296be274c3e4bff0f97',0,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('problem','corridor.txt','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('algorithm','q-learning','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('discount','1.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('problem.start','null','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('problem.goal','null','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('problem.step_reward','-1.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('problem.goal_reward','0.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('problem.slip','0.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('checkpoint_every','null','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('steps','200','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('episodes','null','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('max_steps','1000','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('learning_rate','1.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('horizon','20.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('epsilon','null','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('final_epsilon','0.2','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('exploration_steps','200000','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('averaging','0.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('seeds','2','dacd5f77982a44f68320930e664f4443');
INSERT INTO "params" VALUES('seed','0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('problem','corridor.txt','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('algorithm','q-learning','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('discount','1.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('problem.start','null','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('problem.goal','null','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('problem.step_reward','-1.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('problem.goal_reward','0.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('problem.slip','0.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('checkpoint_every','null','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('steps','200','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('episodes','null','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('max_steps','1000','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('learning_rate','1.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('horizon','20.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('epsilon','null','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('final_epsilon','0.2','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('exploration_steps','200000','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('averaging','0.0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "params" VALUES('seed','1','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem','corridor.txt','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('algorithm','q-learning','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('discount','1.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem.start','null','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem.goal','null','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem.step_reward','-1.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem.goal_reward','0.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem.slip','0.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('checkpoint_every','null','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('steps','200','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('episodes','null','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('max_steps','1000','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('learning_rate','1.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('horizon','20.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('epsilon','null','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('final_epsilon','0.2','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('exploration_steps','200000','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('averaging','0.0','b55804e666494988837193c28d00539c');
INSERT INTO "params" VALUES('problem','CartPole-v1','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('algorithm','reinforce','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('discount','0.99','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('hidden','[4]','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('activation','elu','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('rescale','false','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('checkpoint_every','null','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('iterations','3','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('episodes_per_update','10','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('max_steps','1000','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('learning_rate','0.07','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('annealing','1.0','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('seeds','4','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "params" VALUES('seed','0','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('problem','CartPole-v1','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('algorithm','reinforce','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('discount','0.99','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('hidden','[4]','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('activation','elu','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('rescale','false','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('checkpoint_every','null','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('iterations','3','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('episodes_per_update','10','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('max_steps','1000','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('learning_rate','0.07','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('annealing','1.0','422cd66825554250a633cda517169d0a');
INSERT INTO "params" VALUES('seed','1','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('problem','CartPole-v1','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('algorithm','reinforce','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('discount','0.99','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('hidden','[4]','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('activation','elu','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('rescale','false','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('checkpoint_every','null','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('iterations','3','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('episodes_per_update','10','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('max_steps','1000','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('learning_rate','0.07','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('annealing','1.0','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "params" VALUES('seed','2','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('problem','CartPole-v1','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('algorithm','reinforce','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('discount','0.99','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('hidden','[4]','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('activation','elu','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('rescale','false','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('checkpoint_every','null','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('iterations','3','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('episodes_per_update','10','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('max_steps','1000','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('learning_rate','0.07','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('annealing','1.0','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "params" VALUES('seed','3','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('problem','CartPole-v1','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('algorithm','reinforce','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('discount','0.99','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('hidden','[4]','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('activation','elu','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('rescale','false','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('checkpoint_every','null','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('iterations','3','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('episodes_per_update','10','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('max_steps','1000','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('learning_rate','0.07','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "params" VALUES('annealing','1.0','8fcfdb96265940a2bc7c5f92a1771645');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('dacd5f77982a44f68320930e664f4443','corridor-q-learning','UNKNOWN','','','unknown','FINISHED',1799062458395,1799062459867,'','active','file:///store/artifacts/c7a5a5fcea2b/dacd5f77982a44f68320930e664f4443/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3e31bfc0753a486091f85695ce9970c6','corridor-q-learning seed 0','UNKNOWN','','','unknown','FINISHED',1799062458896,1799062458914,'','active','file:///store/artifacts/c7a5a5fcea2b/3e31bfc0753a486091f85695ce9970c6/artifacts',1,NULL);
INSERT INTO "runs" VALUES('b55804e666494988837193c28d00539c','corridor-q-learning seed 1','UNKNOWN','','','unknown','FINISHED',1799062458919,1799062458937,'','active','file:///store/artifacts/c7a5a5fcea2b/b55804e666494988837193c28d00539c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4e2fe9ab1ad54296be274c3e4bff0f97','CartPole-v1-reinforce','UNKNOWN','','','unknown','FINISHED',1799062465397,1799062470652,'','active','file:///store/artifacts/899a61215e1b/4e2fe9ab1ad54296be274c3e4bff0f97/artifacts',2,NULL);
INSERT INTO "runs" VALUES('422cd66825554250a633cda517169d0a','CartPole-v1-reinforce seed 0','UNKNOWN','','','unknown','FINISHED',1799062469698,1799062469723,'','active','file:///store/artifacts/899a61215e1b/422cd66825554250a633cda517169d0a/artifacts',2,NULL);
INSERT INTO "runs" VALUES('ec60354ed6e340c189290af7dd1c904e','CartPole-v1-reinforce seed 1','UNKNOWN','','','unknown','FINISHED',1799062469729,1799062469743,'','active','file:///store/artifacts/899a61215e1b/ec60354ed6e340c189290af7dd1c904e/artifacts',2,NULL);
INSERT INTO "runs" VALUES('3c7a27dd86da493a960b0d2a544067d9','CartPole-v1-reinforce seed 2','UNKNOWN','','','unknown','FINISHED',1799062469749,1799062469764,'','active','file:///store/artifacts/899a61215e1b/3c7a27dd86da493a960b0d2a544067d9/artifacts',2,NULL);
INSERT INTO "runs" VALUES('8fcfdb96265940a2bc7c5f92a1771645','CartPole-v1-reinforce seed 3','UNKNOWN','','','unknown','FINISHED',1799062469768,1799062469788,'','active','file:///store/artifacts/899a61215e1b/8fcfdb96265940a2bc7c5f92a1771645/artifacts',2,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_tags (
	scorer_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT scorer_tag_pk PRIMARY KEY (scorer_id, "key"), 
	CONSTRAINT fk_scorer_tags_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('rlalgos.problem','corridor.txt 29e685c2ba5a','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('rlalgos.lease','76b3d41d52f54ae9a46cf93c4b2f67cc','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('rlalgos.kind','experiment','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('rlalgos.key','3056123403a56bca47cef39c95f7d16829dc5a8231222d87542a9010d3484c33','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('prefect.flow_run_id','11036f90-bec3-44fe-81f7-5ba5de266f8a','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('prefect.server','http://127.0.0.1:22811/api','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.code','16aacbd31509','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.python','3.11.7','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.numba','0.68.1','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.llvmlite','0.50.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.torch','2.13.0+cpu','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.gymnasium','1.4.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.cpu','x86_64 znver5 3cc6f2','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.system','Linux glibc 2.36','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.rlalgos','0.1.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.prefect','3.10.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.mlflow','3.19.0','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('version.commit','e839d55a844c169f2eaec7ff62812bdf9cefe751','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('mlflow.source.name','rlalgos','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e839d55a844c169f2eaec7ff62812bdf9cefe751','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('mlflow.runName','corridor-q-learning','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "tags" VALUES('mlflow.parentRunId','dacd5f77982a44f68320930e664f4443','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "tags" VALUES('rlalgos.lease','76b3d41d52f54ae9a46cf93c4b2f67cc','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "tags" VALUES('mlflow.runName','corridor-q-learning seed 0','3e31bfc0753a486091f85695ce9970c6');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','b55804e666494988837193c28d00539c');
INSERT INTO "tags" VALUES('mlflow.parentRunId','dacd5f77982a44f68320930e664f4443','b55804e666494988837193c28d00539c');
INSERT INTO "tags" VALUES('rlalgos.lease','76b3d41d52f54ae9a46cf93c4b2f67cc','b55804e666494988837193c28d00539c');
INSERT INTO "tags" VALUES('mlflow.runName','corridor-q-learning seed 1','b55804e666494988837193c28d00539c');
INSERT INTO "tags" VALUES('mlflow.note.content','**q-learning** on corridor.txt 29e685c2ba5a, discount 1.0.

| Seeds solved | Score | Optimum |
|---|---|---|
| 2/2 | value -2 | -2 |

Run it again with `rlalgos rerun dacd5f77982a44f68320930e664f4443`. [Its flow run in Prefect](http://127.0.0.1:22811/runs/flow-run/11036f90-bec3-44fe-81f7-5ba5de266f8a).','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('rlalgos.seal','b79760fb9d9826e16ea1ffe64336958e2ba9ab48f8ce6f2415fadd332b02c86a','dacd5f77982a44f68320930e664f4443');
INSERT INTO "tags" VALUES('rlalgos.problem','CartPole-v1','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('rlalgos.lease','82cb7f742a6f44c9aec4aa1ea9806010','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('rlalgos.kind','experiment','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('rlalgos.key','7f180e166e3a3a742f694583f237e1b2eeaa13cf16267e18f7d36e205472555a','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('prefect.flow_run_id','66bf6510-1393-491b-a711-a779b502dc4b','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('prefect.server','http://127.0.0.1:22811/api','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.code','16aacbd31509','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.python','3.11.7','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.numba','0.68.1','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.llvmlite','0.50.0','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.torch','2.13.0+cpu','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.gymnasium','1.4.0','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.cpu','x86_64 znver5 3cc6f2','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.system','Linux glibc 2.36','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.rlalgos','0.1.0','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.prefect','3.10.0','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.mlflow','3.19.0','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('version.commit','e839d55a844c169f2eaec7ff62812bdf9cefe751','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('mlflow.source.name','rlalgos','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e839d55a844c169f2eaec7ff62812bdf9cefe751','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-reinforce','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','422cd66825554250a633cda517169d0a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4e2fe9ab1ad54296be274c3e4bff0f97','422cd66825554250a633cda517169d0a');
INSERT INTO "tags" VALUES('rlalgos.lease','82cb7f742a6f44c9aec4aa1ea9806010','422cd66825554250a633cda517169d0a');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-reinforce seed 0','422cd66825554250a633cda517169d0a');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4e2fe9ab1ad54296be274c3e4bff0f97','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "tags" VALUES('rlalgos.lease','82cb7f742a6f44c9aec4aa1ea9806010','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-reinforce seed 1','ec60354ed6e340c189290af7dd1c904e');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4e2fe9ab1ad54296be274c3e4bff0f97','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "tags" VALUES('rlalgos.lease','82cb7f742a6f44c9aec4aa1ea9806010','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-reinforce seed 2','3c7a27dd86da493a960b0d2a544067d9');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4e2fe9ab1ad54296be274c3e4bff0f97','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "tags" VALUES('rlalgos.lease','82cb7f742a6f44c9aec4aa1ea9806010','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-reinforce seed 3','8fcfdb96265940a2bc7c5f92a1771645');
INSERT INTO "tags" VALUES('mlflow.note.content','**reinforce** on CartPole-v1, discount 0.99.

| Seeds solved | Score | Optimum |
|---|---|---|
| 0/4 | return&#95;greedy 32.36 ± 73 | ≥ 475 |

Run it again with `rlalgos rerun 4e2fe9ab1ad54296be274c3e4bff0f97`. [Its flow run in Prefect](http://127.0.0.1:22811/runs/flow-run/66bf6510-1393-491b-a711-a779b502dc4b).','4e2fe9ab1ad54296be274c3e4bff0f97');
INSERT INTO "tags" VALUES('rlalgos.seal','ea2c1577d2ab59fb6febb102468de74609feed549bfe2b751739d2a72ba1fd27','4e2fe9ab1ad54296be274c3e4bff0f97');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
