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
INSERT INTO "experiments" VALUES(0,'Default','file:///store/artifacts/0','active',1799409744265,1799409744265,'default');
INSERT INTO "experiments" VALUES(1,'CartPole-v1','file:///store/artifacts/899a61215e1b','active',1799409754681,1799409754681,'default');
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
INSERT INTO "inputs" VALUES('c1e026faf2ab42dbae195519bb599704','RUN_OUTPUT','a8fa2acc1c594f52b9195121f74f8428','MODEL_OUTPUT','m-3f074db481fd4ee09156d835f49cc74b',0);
INSERT INTO "inputs" VALUES('0b2f2283f55b4f378ea025aca9f2c7eb','RUN_OUTPUT','84475333b3ce4a15a4c1bde2839061d9','MODEL_OUTPUT','m-abcee4ebb53b4a80b213969ddfa36a92',0);
INSERT INTO "inputs" VALUES('c13f6c8381f24e24a56f39c5ac461679','RUN_OUTPUT','2413228ba9154ccd8fac894785153689','MODEL_OUTPUT','m-279862121956480db5c528eb9283206a',0);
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
INSERT INTO "latest_metrics" VALUES('episode_return',1.73666666666666657191e+02,1799409763069,4096,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('episode_return_low',6.87141712203708721062e+00,1799409763069,4096,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('episode_return_high',3.40461916211296227179e+02,1799409763070,4096,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('episode_return',202.0,1799409763099,3840,0,'96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799409763099,0,0,'96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "latest_metrics" VALUES('return_greedy',500.0,1799409763099,0,0,'96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "latest_metrics" VALUES('return_sampled',495.46,1799409763099,0,0,'96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "latest_metrics" VALUES('training_return',1.06065740740740736217e+02,1799409763099,0,0,'96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "latest_metrics" VALUES('episode_return',97.0,1799409763121,3840,0,'b407fb91dab647e498361b2bb35902c3');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799409763121,0,0,'b407fb91dab647e498361b2bb35902c3');
INSERT INTO "latest_metrics" VALUES('return_greedy',497.57,1799409763121,0,0,'b407fb91dab647e498361b2bb35902c3');
INSERT INTO "latest_metrics" VALUES('return_sampled',237.23,1799409763121,0,0,'b407fb91dab647e498361b2bb35902c3');
INSERT INTO "latest_metrics" VALUES('training_return',99.9670745920746,1799409763121,0,0,'b407fb91dab647e498361b2bb35902c3');
INSERT INTO "latest_metrics" VALUES('episode_return',222.0,1799409763141,4096,0,'ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799409763142,0,0,'ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "latest_metrics" VALUES('return_greedy',490.55,1799409763142,0,0,'ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "latest_metrics" VALUES('return_sampled',268.31,1799409763142,0,0,'ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "latest_metrics" VALUES('training_return',9.84206611570247815769e+01,1799409763142,0,0,'ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "latest_metrics" VALUES('solved',1.0,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('solved_low',4.38502968244954549614e-01,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('solved_high',1.0,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('return_greedy',4.96039999999999963635e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('return_greedy_low',4.83849665240918852754e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('return_greedy_high',5.08230334759081074473e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('return_sampled',3.33666666666666685611e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('return_sampled_low',-1.65377574350267195768e+01,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('return_sampled_high',6.83871090768360090795e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('training_return',1.01484492163280037857e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('training_return_low',9.14433114547028083086e+01,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('training_return_high',1.11525672871857267414e+02,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('total_steps',12119.0,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('train_seconds',4.34151310999823181191e-01,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('threshold',475.0,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('best_seed',0.0,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('best_return_greedy',500.0,1799409764080,0,0,'a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "latest_metrics" VALUES('episode_return',6.60833333333333285955e+01,1799409774117,4096,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('episode_return_low',8.21594207098274154077e+00,1799409774117,4096,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('episode_return_high',1.23950724595683908551e+02,1799409774117,4096,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('value_estimate',1.14860308965047206439e+01,1799409774118,4096,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('value_estimate_low',8.79762620779189,1799409774118,4096,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('value_estimate_high',1.41744355852175516474e+01,1799409774118,4096,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('episode_return',61.0,1799409774438,4096,0,'2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "latest_metrics" VALUES('value_estimate',1.0418338775634765625e+01,1799409774438,4096,0,'2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409774438,0,0,'2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "latest_metrics" VALUES('return_greedy',103.21,1799409774438,0,0,'2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "latest_metrics" VALUES('training_return',3.40601287329819939491e+01,1799409774438,0,0,'2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "latest_metrics" VALUES('episode_return',45.75,1799409774483,4096,0,'2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "latest_metrics" VALUES('value_estimate',1.25822324752807617191e+01,1799409774483,4096,0,'2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409774484,0,0,'2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "latest_metrics" VALUES('return_greedy',50.66,1799409774484,0,0,'2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "latest_metrics" VALUES('training_return',3.10722371185316248443e+01,1799409774484,0,0,'2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "latest_metrics" VALUES('episode_return',91.5,1799409774521,4096,0,'fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "latest_metrics" VALUES('value_estimate',1.14575214385986328129e+01,1799409774521,4096,0,'fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409774521,0,0,'fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "latest_metrics" VALUES('return_greedy',59.94,1799409774521,0,0,'fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "latest_metrics" VALUES('training_return',47.0850462037962,1799409774521,0,0,'fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('solved_low',0.0,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('solved_high',5.61497031755045505896e-01,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('return_greedy',71.27,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('return_greedy_low',1.596588438397290588e+00,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('return_greedy_high',1.40943411561602715666e+02,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('training_return',3.74058040184366049621e+01,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('training_return_low',1.62544733155660452443e+01,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('training_return_high',5.8557134721307164682e+01,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('total_steps',11801.0,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('train_seconds',0.0921321099999659,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('threshold',475.0,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('best_seed',0.0,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('best_return_greedy',82.83,1799409775887,0,0,'84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "latest_metrics" VALUES('episode_return',3.26362500000000039786e+01,1799409784926,3,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('episode_return_low',-5.81337000840479731786e+01,1799409784927,3,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('episode_return_high',1.23406200084047981138e+02,1799409784927,3,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('episode_return',39.78,1799409784963,3,0,'fc4855cc66f24746932acec480b46551');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409784963,0,0,'fc4855cc66f24746932acec480b46551');
INSERT INTO "latest_metrics" VALUES('return_greedy',243.43,1799409784963,0,0,'fc4855cc66f24746932acec480b46551');
INSERT INTO "latest_metrics" VALUES('training_return',2.9995833333333333571e+01,1799409784963,0,0,'fc4855cc66f24746932acec480b46551');
INSERT INTO "latest_metrics" VALUES('episode_return',25.4925,1799409784992,3,0,'214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409784992,0,0,'214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "latest_metrics" VALUES('return_greedy',76.84,1799409784992,0,0,'214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "latest_metrics" VALUES('training_return',1.94516666666666644402e+01,1799409784992,0,0,'214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "latest_metrics" VALUES('solved',0.0,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('solved_low',0.0,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('solved_high',6.57619772493346910202e-01,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('return_greedy',160.135,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('return_greedy_low',-8.98228323499671205392e+02,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('return_greedy_high',1.21849832349967118717e+03,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('training_return',24.72375,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('training_return_low',-4.22644202195076843517e+01,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('training_return_high',9.17119202195076752524e+01,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('total_steps',59337.0,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('train_seconds',2.93981849999909172765e-02,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('threshold',475.0,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('best_seed',0.0,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
INSERT INTO "latest_metrics" VALUES('best_return_greedy',297.61,1799409786045,0,0,'2413228ba9154ccd8fac894785153689');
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
INSERT INTO "logged_models" VALUES('m-3f074db481fd4ee09156d835f49cc74b',1,'policy','file:///store/artifacts/899a61215e1b/models/m-3f074db481fd4ee09156d835f49cc74b/artifacts',1799409764047,1799409764072,2,'active',NULL,'a8fa2acc1c594f52b9195121f74f8428',NULL);
INSERT INTO "logged_models" VALUES('m-abcee4ebb53b4a80b213969ddfa36a92',1,'policy','file:///store/artifacts/899a61215e1b/models/m-abcee4ebb53b4a80b213969ddfa36a92/artifacts',1799409775851,1799409775875,2,'active',NULL,'84475333b3ce4a15a4c1bde2839061d9',NULL);
INSERT INTO "logged_models" VALUES('m-279862121956480db5c528eb9283206a',1,'policy','file:///store/artifacts/899a61215e1b/models/m-279862121956480db5c528eb9283206a/artifacts',1799409786021,1799409786037,2,'active',NULL,'2413228ba9154ccd8fac894785153689',NULL);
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
INSERT INTO "metrics" VALUES('episode_return',1.70656565656565639699e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',256,0);
INSERT INTO "metrics" VALUES('episode_return',2.08340909090909072172e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',512,0);
INSERT INTO "metrics" VALUES('episode_return',2.92629629629629626217e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',768,0);
INSERT INTO "metrics" VALUES('episode_return',4.11111111111111142673e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',1024,0);
INSERT INTO "metrics" VALUES('episode_return',4.13333333333333357e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',1280,0);
INSERT INTO "metrics" VALUES('episode_return',7.51111111111111142682e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',1536,0);
INSERT INTO "metrics" VALUES('episode_return',5.98888888888888928354e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',1792,0);
INSERT INTO "metrics" VALUES('episode_return',9.83333333333333285946e+01,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',2048,0);
INSERT INTO "metrics" VALUES('episode_return',1.35166666666666657192e+02,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',2304,0);
INSERT INTO "metrics" VALUES('episode_return',1.55333333333333342804e+02,1799409762081,'a8fa2acc1c594f52b9195121f74f8428',2560,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.54811120844881067171e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',256,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.8308425397018371683e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',512,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.79315235057870303592e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',768,0);
INSERT INTO "metrics" VALUES('episode_return_low',3.2228091325072604433e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1024,0);
INSERT INTO "metrics" VALUES('episode_return_low',2.85857286759310511578e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1280,0);
INSERT INTO "metrics" VALUES('episode_return_low',48.3262472285615,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1536,0);
INSERT INTO "metrics" VALUES('episode_return_low',-3.23828240527277912965e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1792,0);
INSERT INTO "metrics" VALUES('episode_return_low',5.35269438825805039545e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',2048,0);
INSERT INTO "metrics" VALUES('episode_return_low',8.96260239126371516249e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',2304,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.52464898180167040208e+02,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',2560,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.86502010468250212227e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',256,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.33597564211634427526e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',512,0);
INSERT INTO "metrics" VALUES('episode_return_high',4.0594402420138891328e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',768,0);
INSERT INTO "metrics" VALUES('episode_return_high',4.99941308971496241059e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1024,0);
INSERT INTO "metrics" VALUES('episode_return_high',5.40809379907356202465e+01,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1280,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.01895974993660729521e+02,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1536,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.52160601830505584075e+02,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',1792,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.43139722784086160338e+02,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',2048,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.8070730942069616276e+02,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',2304,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.582017684864996454e+02,1799409762082,'a8fa2acc1c594f52b9195121f74f8428',2560,0);
INSERT INTO "metrics" VALUES('episode_return',162.0,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',2816,0);
INSERT INTO "metrics" VALUES('episode_return',1.68666666666666657196e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3072,0);
INSERT INTO "metrics" VALUES('episode_return',2.17666666666666657197e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3328,0);
INSERT INTO "metrics" VALUES('episode_return',1.89111111111111114269e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3584,0);
INSERT INTO "metrics" VALUES('episode_return',155.0,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3840,0);
INSERT INTO "metrics" VALUES('episode_return',1.73666666666666657191e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',4096,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.31779160413728675389e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',2816,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.50021838171085647667e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3072,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.145724575450290672e+02,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3328,0);
INSERT INTO "metrics" VALUES('episode_return_low',6.37330023808337813289e+01,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3584,0);
INSERT INTO "metrics" VALUES('episode_return_low',22.4531529357765,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',3840,0);
INSERT INTO "metrics" VALUES('episode_return_low',6.87141712203708721062e+00,1799409763069,'a8fa2acc1c594f52b9195121f74f8428',4096,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.92220839586271324611e+02,1799409763070,'a8fa2acc1c594f52b9195121f74f8428',2816,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.87311495162247666716e+02,1799409763070,'a8fa2acc1c594f52b9195121f74f8428',3072,0);
INSERT INTO "metrics" VALUES('episode_return_high',3.20760875788304247171e+02,1799409763070,'a8fa2acc1c594f52b9195121f74f8428',3328,0);
INSERT INTO "metrics" VALUES('episode_return_high',3.14489219841388433006e+02,1799409763070,'a8fa2acc1c594f52b9195121f74f8428',3584,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.87546847064223470629e+02,1799409763070,'a8fa2acc1c594f52b9195121f74f8428',3840,0);
INSERT INTO "metrics" VALUES('episode_return_high',3.40461916211296227179e+02,1799409763070,'a8fa2acc1c594f52b9195121f74f8428',4096,0);
INSERT INTO "metrics" VALUES('episode_return',1.6333333333333332149e+01,1799409763099,'96c802137e8d46e09e5afb40a29493fb',256,0);
INSERT INTO "metrics" VALUES('episode_return',21.9,1799409763099,'96c802137e8d46e09e5afb40a29493fb',512,0);
INSERT INTO "metrics" VALUES('episode_return',2.88888888888888892845e+01,1799409763099,'96c802137e8d46e09e5afb40a29493fb',768,0);
INSERT INTO "metrics" VALUES('episode_return',37.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',1024,0);
INSERT INTO "metrics" VALUES('episode_return',6.26666666666666642964e+01,1799409763099,'96c802137e8d46e09e5afb40a29493fb',1536,0);
INSERT INTO "metrics" VALUES('episode_return',17.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',1792,0);
INSERT INTO "metrics" VALUES('episode_return',97.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',2048,0);
INSERT INTO "metrics" VALUES('episode_return',156.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',2304,0);
INSERT INTO "metrics" VALUES('episode_return',169.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',3072,0);
INSERT INTO "metrics" VALUES('episode_return',218.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',3328,0);
INSERT INTO "metrics" VALUES('episode_return',247.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',3584,0);
INSERT INTO "metrics" VALUES('episode_return',202.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',3840,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',0,0);
INSERT INTO "metrics" VALUES('return_greedy',500.0,1799409763099,'96c802137e8d46e09e5afb40a29493fb',0,0);
INSERT INTO "metrics" VALUES('return_sampled',495.46,1799409763099,'96c802137e8d46e09e5afb40a29493fb',0,0);
INSERT INTO "metrics" VALUES('training_return',1.06065740740740736217e+02,1799409763099,'96c802137e8d46e09e5afb40a29493fb',0,0);
INSERT INTO "metrics" VALUES('episode_return',1.73636363636363633133e+01,1799409763121,'b407fb91dab647e498361b2bb35902c3',256,0);
INSERT INTO "metrics" VALUES('episode_return',19.875,1799409763121,'b407fb91dab647e498361b2bb35902c3',512,0);
INSERT INTO "metrics" VALUES('episode_return',34.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',768,0);
INSERT INTO "metrics" VALUES('episode_return',4.28333333333333357009e+01,1799409763121,'b407fb91dab647e498361b2bb35902c3',1024,0);
INSERT INTO "metrics" VALUES('episode_return',40.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',1280,0);
INSERT INTO "metrics" VALUES('episode_return',8.16666666666666714053e+01,1799409763121,'b407fb91dab647e498361b2bb35902c3',1536,0);
INSERT INTO "metrics" VALUES('episode_return',117.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',2048,0);
INSERT INTO "metrics" VALUES('episode_return',121.5,1799409763121,'b407fb91dab647e498361b2bb35902c3',2304,0);
INSERT INTO "metrics" VALUES('episode_return',154.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',2560,0);
INSERT INTO "metrics" VALUES('episode_return',161.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',3072,0);
INSERT INTO "metrics" VALUES('episode_return',259.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',3328,0);
INSERT INTO "metrics" VALUES('episode_return',1.54333333333333342805e+02,1799409763121,'b407fb91dab647e498361b2bb35902c3',3584,0);
INSERT INTO "metrics" VALUES('episode_return',97.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',3840,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799409763121,'b407fb91dab647e498361b2bb35902c3',0,0);
INSERT INTO "metrics" VALUES('return_greedy',497.57,1799409763121,'b407fb91dab647e498361b2bb35902c3',0,0);
INSERT INTO "metrics" VALUES('return_sampled',237.23,1799409763121,'b407fb91dab647e498361b2bb35902c3',0,0);
INSERT INTO "metrics" VALUES('training_return',99.9670745920746,1799409763121,'b407fb91dab647e498361b2bb35902c3',0,0);
INSERT INTO "metrics" VALUES('episode_return',17.5,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',256,0);
INSERT INTO "metrics" VALUES('episode_return',2.07272727272727266259e+01,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',512,0);
INSERT INTO "metrics" VALUES('episode_return',24.9,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',768,0);
INSERT INTO "metrics" VALUES('episode_return',43.5,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',1024,0);
INSERT INTO "metrics" VALUES('episode_return',47.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',1280,0);
INSERT INTO "metrics" VALUES('episode_return',81.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',1536,0);
INSERT INTO "metrics" VALUES('episode_return',128.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',2304,0);
INSERT INTO "metrics" VALUES('episode_return',156.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',2560,0);
INSERT INTO "metrics" VALUES('episode_return',176.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',2816,0);
INSERT INTO "metrics" VALUES('episode_return',166.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',3584,0);
INSERT INTO "metrics" VALUES('episode_return',222.0,1799409763141,'ca4051c27eba4671a5fcc34cff4c2089',4096,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799409763142,'ca4051c27eba4671a5fcc34cff4c2089',0,0);
INSERT INTO "metrics" VALUES('return_greedy',490.55,1799409763142,'ca4051c27eba4671a5fcc34cff4c2089',0,0);
INSERT INTO "metrics" VALUES('return_sampled',268.31,1799409763142,'ca4051c27eba4671a5fcc34cff4c2089',0,0);
INSERT INTO "metrics" VALUES('training_return',9.84206611570247815769e+01,1799409763142,'ca4051c27eba4671a5fcc34cff4c2089',0,0);
INSERT INTO "metrics" VALUES('solved',1.0,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('solved_low',4.38502968244954549614e-01,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('solved_high',1.0,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('return_greedy',4.96039999999999963635e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('return_greedy_low',4.83849665240918852754e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('return_greedy_high',5.08230334759081074473e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('return_sampled',3.33666666666666685611e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('return_sampled_low',-1.65377574350267195768e+01,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('return_sampled_high',6.83871090768360090795e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('training_return',1.01484492163280037857e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('training_return_low',9.14433114547028083086e+01,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('training_return_high',1.11525672871857267414e+02,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('total_steps',12119.0,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('train_seconds',4.34151310999823181191e-01,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('threshold',475.0,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('best_seed',0.0,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('best_return_greedy',500.0,1799409764080,'a8fa2acc1c594f52b9195121f74f8428',0,0);
INSERT INTO "metrics" VALUES('episode_return',1.19083961789844128276e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',256,0);
INSERT INTO "metrics" VALUES('episode_return',1.3616835016835016958e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',512,0);
INSERT INTO "metrics" VALUES('episode_return',1.28064194577352470356e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',768,0);
INSERT INTO "metrics" VALUES('episode_return',12.9441790093964,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1024,0);
INSERT INTO "metrics" VALUES('episode_return',1.76466666666666647245e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1280,0);
INSERT INTO "metrics" VALUES('episode_return',2.06228571428571427759e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1536,0);
INSERT INTO "metrics" VALUES('episode_return',2.68939393939393944776e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1792,0);
INSERT INTO "metrics" VALUES('episode_return',4.57023809523809561045e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2048,0);
INSERT INTO "metrics" VALUES('episode_return',5.07916666666666642964e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2304,0);
INSERT INTO "metrics" VALUES('episode_return',54.9,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2560,0);
INSERT INTO "metrics" VALUES('episode_return',4.75650793650793630735e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2816,0);
INSERT INTO "metrics" VALUES('episode_return',4.4111111111111114269e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3072,0);
INSERT INTO "metrics" VALUES('episode_return',5.9711111111111108583e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3328,0);
INSERT INTO "metrics" VALUES('episode_return',5.97222222222222214309e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3584,0);
INSERT INTO "metrics" VALUES('episode_return',5.34666666666666685631e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3840,0);
INSERT INTO "metrics" VALUES('episode_return',6.60833333333333285955e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',4096,0);
INSERT INTO "metrics" VALUES('episode_return_low',9.63702814135752383606e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',256,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.09953004249263379681e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',512,0);
INSERT INTO "metrics" VALUES('episode_return_low',3.36107029998677475646e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',768,0);
INSERT INTO "metrics" VALUES('episode_return_low',5.39329907839355282561e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1024,0);
INSERT INTO "metrics" VALUES('episode_return_low',-6.70225932917546529665e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1280,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.53863323193931691434e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1536,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.20673110063205903943e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1792,0);
INSERT INTO "metrics" VALUES('episode_return_low',-1.31194771981301556702e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2048,0);
INSERT INTO "metrics" VALUES('episode_return_low',-2.32977321739637233122e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2304,0);
INSERT INTO "metrics" VALUES('episode_return_low',4.12322860972242466459e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2560,0);
INSERT INTO "metrics" VALUES('episode_return_low',-2.23793728900963557744e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2816,0);
INSERT INTO "metrics" VALUES('episode_return_low',-3.52694451535297872615e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3072,0);
INSERT INTO "metrics" VALUES('episode_return_low',7.58068345304756263658e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3328,0);
INSERT INTO "metrics" VALUES('episode_return_low',2.06363211752704671657e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3584,0);
INSERT INTO "metrics" VALUES('episode_return_low',1.21482546922070611117e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3840,0);
INSERT INTO "metrics" VALUES('episode_return_low',8.21594207098274154077e+00,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',4096,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.41797642166113018196e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',256,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.62383696087436959487e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',512,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.22517686154837193148e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',768,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.04950589403992466941e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1024,0);
INSERT INTO "metrics" VALUES('episode_return_high',41.9955926625088,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1280,0);
INSERT INTO "metrics" VALUES('episode_return_high',5.66320466051074546945e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1536,0);
INSERT INTO "metrics" VALUES('episode_return_high',6.58551897941993757967e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',1792,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.04524239102892067875e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2048,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.03913106550729708035e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2304,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.05676771390277565384e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2560,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.17509531620255074817e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',2816,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.23491667375752015804e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3072,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.11841538769174661635e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3328,0);
INSERT INTO "metrics" VALUES('episode_return_high',9.88081232691739756984e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3584,0);
INSERT INTO "metrics" VALUES('episode_return_high',9.47850786411262760146e+01,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',3840,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.23950724595683908551e+02,1799409774117,'84475333b3ce4a15a4c1bde2839061d9',4096,0);
INSERT INTO "metrics" VALUES('value_estimate',5.79724343617757131852e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',256,0);
INSERT INTO "metrics" VALUES('value_estimate',6.1249715487162275096e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',512,0);
INSERT INTO "metrics" VALUES('value_estimate',7.19707489013671875e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',768,0);
INSERT INTO "metrics" VALUES('value_estimate',6.72019561131795217789e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1024,0);
INSERT INTO "metrics" VALUES('value_estimate',7.34246047337849905289e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1280,0);
INSERT INTO "metrics" VALUES('value_estimate',7.32357199986775686539e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1536,0);
INSERT INTO "metrics" VALUES('value_estimate',8.01954158147176165982e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1792,0);
INSERT INTO "metrics" VALUES('value_estimate',8.13504076004028320312e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2048,0);
INSERT INTO "metrics" VALUES('value_estimate',8.9983491897583,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2304,0);
INSERT INTO "metrics" VALUES('value_estimate',9.35516993204752544954e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2560,0);
INSERT INTO "metrics" VALUES('value_estimate',9.74354457855224609375e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2816,0);
INSERT INTO "metrics" VALUES('value_estimate',9.52298243840535540982e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3072,0);
INSERT INTO "metrics" VALUES('value_estimate',1.0178406397501627012e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3328,0);
INSERT INTO "metrics" VALUES('value_estimate',1.06663176218668613874e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3584,0);
INSERT INTO "metrics" VALUES('value_estimate',10.8764435450236,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3840,0);
INSERT INTO "metrics" VALUES('value_estimate',1.14860308965047206439e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',4096,0);
INSERT INTO "metrics" VALUES('value_estimate_low',4.65952550855637426252e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',256,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.30125004543317857041e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',512,0);
INSERT INTO "metrics" VALUES('value_estimate_low',6.46790769738819,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',768,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.87691695647191369999e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1024,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.66637202430077,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1280,0);
INSERT INTO "metrics" VALUES('value_estimate_low',4.44030132794920451289e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1536,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.27406363284502077704e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1792,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.49420740988901457058e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2048,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.69047951019660658289e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2304,0);
INSERT INTO "metrics" VALUES('value_estimate_low',6.31835543510900521368e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2560,0);
INSERT INTO "metrics" VALUES('value_estimate_low',7.70989352349085521609e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2816,0);
INSERT INTO "metrics" VALUES('value_estimate_low',5.79556632897265711079e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3072,0);
INSERT INTO "metrics" VALUES('value_estimate_low',8.67612627868544272757e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3328,0);
INSERT INTO "metrics" VALUES('value_estimate_low',8.87949054491935640953e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3584,0);
INSERT INTO "metrics" VALUES('value_estimate_low',9.39192384634768906437e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3840,0);
INSERT INTO "metrics" VALUES('value_estimate_low',8.79762620779189,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',4096,0);
INSERT INTO "metrics" VALUES('value_estimate_high',6.93496136379876837452e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',256,0);
INSERT INTO "metrics" VALUES('value_estimate_high',6.94869305199927644878e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',512,0);
INSERT INTO "metrics" VALUES('value_estimate_high',7.926242082885247342e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',768,0);
INSERT INTO "metrics" VALUES('value_estimate_high',7.56347426616399065579e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1024,0);
INSERT INTO "metrics" VALUES('value_estimate_high',9.01854892245622785651e+00,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1280,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.02068426717863083299e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1536,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.07650195300985025421e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',1792,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.07758741101915518352e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2048,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.23062188693199949798e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2304,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.23919844289860456851e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2560,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.17771956336136369709e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',2816,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.32503985478380528208e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3072,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.16806865163178112969e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3328,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.24531446988143663641e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3584,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.23609632436995102726e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',3840,0);
INSERT INTO "metrics" VALUES('value_estimate_high',1.41744355852175516474e+01,1799409774118,'84475333b3ce4a15a4c1bde2839061d9',4096,0);
INSERT INTO "metrics" VALUES('episode_return',1.29333333333333335703e+01,1799409774438,'2e47c1a1f9064f91bd3a007427361572',256,0);
INSERT INTO "metrics" VALUES('episode_return',1.32777777777777785674e+01,1799409774438,'2e47c1a1f9064f91bd3a007427361572',512,0);
INSERT INTO "metrics" VALUES('episode_return',10.125,1799409774438,'2e47c1a1f9064f91bd3a007427361572',768,0);
INSERT INTO "metrics" VALUES('episode_return',9.73913043478261,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1024,0);
INSERT INTO "metrics" VALUES('episode_return',9.44,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1280,0);
INSERT INTO "metrics" VALUES('episode_return',9.44,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1536,0);
INSERT INTO "metrics" VALUES('episode_return',1.8181818181818183433e+01,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1792,0);
INSERT INTO "metrics" VALUES('episode_return',23.0,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2048,0);
INSERT INTO "metrics" VALUES('episode_return',35.625,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2304,0);
INSERT INTO "metrics" VALUES('episode_return',43.4,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2560,0);
INSERT INTO "metrics" VALUES('episode_return',42.8,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2816,0);
INSERT INTO "metrics" VALUES('episode_return',38.5,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3072,0);
INSERT INTO "metrics" VALUES('episode_return',82.0,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3328,0);
INSERT INTO "metrics" VALUES('episode_return',70.5,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3584,0);
INSERT INTO "metrics" VALUES('episode_return',65.0,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3840,0);
INSERT INTO "metrics" VALUES('episode_return',61.0,1799409774438,'2e47c1a1f9064f91bd3a007427361572',4096,0);
INSERT INTO "metrics" VALUES('value_estimate',5.3567104339599609375e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',256,0);
INSERT INTO "metrics" VALUES('value_estimate',6.30007076263427734375e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',512,0);
INSERT INTO "metrics" VALUES('value_estimate',7.12856054306030273437e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',768,0);
INSERT INTO "metrics" VALUES('value_estimate',6.46310901641845703125e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1024,0);
INSERT INTO "metrics" VALUES('value_estimate',6.63693189620971679687e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1280,0);
INSERT INTO "metrics" VALUES('value_estimate',6.19829607009887695312e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1536,0);
INSERT INTO "metrics" VALUES('value_estimate',6.75547361373901367187e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',1792,0);
INSERT INTO "metrics" VALUES('value_estimate',6.90775156021118164062e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2048,0);
INSERT INTO "metrics" VALUES('value_estimate',7.47985935211181640625e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2304,0);
INSERT INTO "metrics" VALUES('value_estimate',8.03329849243164,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2560,0);
INSERT INTO "metrics" VALUES('value_estimate',8.81644344329834,1799409774438,'2e47c1a1f9064f91bd3a007427361572',2816,0);
INSERT INTO "metrics" VALUES('value_estimate',7.81597948074340820312e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3072,0);
INSERT INTO "metrics" VALUES('value_estimate',9.57680797576904296875e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3328,0);
INSERT INTO "metrics" VALUES('value_estimate',9.88662242889404296875e+00,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3584,0);
INSERT INTO "metrics" VALUES('value_estimate',1.01976890563964843754e+01,1799409774438,'2e47c1a1f9064f91bd3a007427361572',3840,0);
INSERT INTO "metrics" VALUES('value_estimate',1.0418338775634765625e+01,1799409774438,'2e47c1a1f9064f91bd3a007427361572',4096,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409774438,'2e47c1a1f9064f91bd3a007427361572',0,0);
INSERT INTO "metrics" VALUES('return_greedy',103.21,1799409774438,'2e47c1a1f9064f91bd3a007427361572',0,0);
INSERT INTO "metrics" VALUES('training_return',3.40601287329819939491e+01,1799409774438,'2e47c1a1f9064f91bd3a007427361572',0,0);
INSERT INTO "metrics" VALUES('episode_return',1.11764705882352934909e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',256,0);
INSERT INTO "metrics" VALUES('episode_return',14.8,1799409774483,'2c5918f90ab940ae828cb95dadba3333',512,0);
INSERT INTO "metrics" VALUES('episode_return',1.7157894736842106198e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',768,0);
INSERT INTO "metrics" VALUES('episode_return',1.57857142857142864755e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1024,0);
INSERT INTO "metrics" VALUES('episode_return',28.5,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1280,0);
INSERT INTO "metrics" VALUES('episode_return',37.0,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1536,0);
INSERT INTO "metrics" VALUES('episode_return',45.0,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1792,0);
INSERT INTO "metrics" VALUES('episode_return',4.38571428571428540994e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2048,0);
INSERT INTO "metrics" VALUES('episode_return',41.5,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2304,0);
INSERT INTO "metrics" VALUES('episode_return',42.8,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2560,0);
INSERT INTO "metrics" VALUES('episode_return',2.20952380952380949001e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2816,0);
INSERT INTO "metrics" VALUES('episode_return',1.5333333333333333925e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3072,0);
INSERT INTO "metrics" VALUES('episode_return',4.03333333333333357009e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3328,0);
INSERT INTO "metrics" VALUES('episode_return',4.16666666666666642973e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3584,0);
INSERT INTO "metrics" VALUES('episode_return',34.4,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3840,0);
INSERT INTO "metrics" VALUES('episode_return',45.75,1799409774483,'2c5918f90ab940ae828cb95dadba3333',4096,0);
INSERT INTO "metrics" VALUES('value_estimate',5.76412153244018554687e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',256,0);
INSERT INTO "metrics" VALUES('value_estimate',6.332309722900390625e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',512,0);
INSERT INTO "metrics" VALUES('value_estimate',7.51880168914794921875e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',768,0);
INSERT INTO "metrics" VALUES('value_estimate',7.10499382019043,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1024,0);
INSERT INTO "metrics" VALUES('value_estimate',7.98143148422241210937e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1280,0);
INSERT INTO "metrics" VALUES('value_estimate',8.51666736602783203125e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1536,0);
INSERT INTO "metrics" VALUES('value_estimate',8.4996738433837890625e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',1792,0);
INSERT INTO "metrics" VALUES('value_estimate',8.77005767822265625e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2048,0);
INSERT INTO "metrics" VALUES('value_estimate',9.5483303070068359375e+00,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2304,0);
INSERT INTO "metrics" VALUES('value_estimate',1.04450054168701171879e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2560,0);
INSERT INTO "metrics" VALUES('value_estimate',1.03669643402099609375e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',2816,0);
INSERT INTO "metrics" VALUES('value_estimate',1.01194496154785156254e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3072,0);
INSERT INTO "metrics" VALUES('value_estimate',1.01721534729003906252e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3328,0);
INSERT INTO "metrics" VALUES('value_estimate',1.13040390014648437497e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3584,0);
INSERT INTO "metrics" VALUES('value_estimate',1.1323498725891113281e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',3840,0);
INSERT INTO "metrics" VALUES('value_estimate',1.25822324752807617191e+01,1799409774483,'2c5918f90ab940ae828cb95dadba3333',4096,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409774484,'2c5918f90ab940ae828cb95dadba3333',0,0);
INSERT INTO "metrics" VALUES('return_greedy',50.66,1799409774484,'2c5918f90ab940ae828cb95dadba3333',0,0);
INSERT INTO "metrics" VALUES('training_return',3.10722371185316248443e+01,1799409774484,'2c5918f90ab940ae828cb95dadba3333',0,0);
INSERT INTO "metrics" VALUES('episode_return',1.16153846153846149744e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',256,0);
INSERT INTO "metrics" VALUES('episode_return',1.27727272727272733732e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',512,0);
INSERT INTO "metrics" VALUES('episode_return',1.11363636363636366868e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',768,0);
INSERT INTO "metrics" VALUES('episode_return',1.33076923076923083757e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1024,0);
INSERT INTO "metrics" VALUES('episode_return',15.0,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1280,0);
INSERT INTO "metrics" VALUES('episode_return',1.54285714285714288247e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1536,0);
INSERT INTO "metrics" VALUES('episode_return',17.5,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1792,0);
INSERT INTO "metrics" VALUES('episode_return',70.25,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2048,0);
INSERT INTO "metrics" VALUES('episode_return',75.25,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2304,0);
INSERT INTO "metrics" VALUES('episode_return',78.5,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2560,0);
INSERT INTO "metrics" VALUES('episode_return',77.8,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2816,0);
INSERT INTO "metrics" VALUES('episode_return',78.5,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3072,0);
INSERT INTO "metrics" VALUES('episode_return',56.8,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3328,0);
INSERT INTO "metrics" VALUES('episode_return',67.0,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3584,0);
INSERT INTO "metrics" VALUES('episode_return',61.0,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3840,0);
INSERT INTO "metrics" VALUES('episode_return',91.5,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',4096,0);
INSERT INTO "metrics" VALUES('value_estimate',6.27089834213256835937e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',256,0);
INSERT INTO "metrics" VALUES('value_estimate',5.74253416061401367187e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',512,0);
INSERT INTO "metrics" VALUES('value_estimate',6.94386243820190429687e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',768,0);
INSERT INTO "metrics" VALUES('value_estimate',6.59248399734497070312e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1024,0);
INSERT INTO "metrics" VALUES('value_estimate',7.40901803970336914062e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1280,0);
INSERT INTO "metrics" VALUES('value_estimate',7.2557525634765625e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1536,0);
INSERT INTO "metrics" VALUES('value_estimate',8.80347728729248,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',1792,0);
INSERT INTO "metrics" VALUES('value_estimate',8.72731304168701171875e+00,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2048,0);
INSERT INTO "metrics" VALUES('value_estimate',9.96685791015625,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2304,0);
INSERT INTO "metrics" VALUES('value_estimate',9.58720588684082,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2560,0);
INSERT INTO "metrics" VALUES('value_estimate',1.00472259521484375e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',2816,0);
INSERT INTO "metrics" VALUES('value_estimate',1.06335182189941406254e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3072,0);
INSERT INTO "metrics" VALUES('value_estimate',1.07862577438354492189e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3328,0);
INSERT INTO "metrics" VALUES('value_estimate',10.8082914352417,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3584,0);
INSERT INTO "metrics" VALUES('value_estimate',1.11081428527832031254e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',3840,0);
INSERT INTO "metrics" VALUES('value_estimate',1.14575214385986328129e+01,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',4096,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',0,0);
INSERT INTO "metrics" VALUES('return_greedy',59.94,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',0,0);
INSERT INTO "metrics" VALUES('training_return',47.0850462037962,1799409774521,'fd80c126d5cc49399fe98d391931ca7f',0,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('solved_low',0.0,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('solved_high',5.61497031755045505896e-01,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('return_greedy',71.27,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('return_greedy_low',1.596588438397290588e+00,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('return_greedy_high',1.40943411561602715666e+02,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('training_return',3.74058040184366049621e+01,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('training_return_low',1.62544733155660452443e+01,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('training_return_high',5.8557134721307164682e+01,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('total_steps',11801.0,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('train_seconds',0.0921321099999659,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('threshold',475.0,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('best_seed',0.0,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('best_return_greedy',82.83,1799409775887,'84475333b3ce4a15a4c1bde2839061d9',0,0);
INSERT INTO "metrics" VALUES('episode_return',1.49050000000000011364e+01,1799409784926,'2413228ba9154ccd8fac894785153689',1,0);
INSERT INTO "metrics" VALUES('episode_return',26.63,1799409784926,'2413228ba9154ccd8fac894785153689',2,0);
INSERT INTO "metrics" VALUES('episode_return',3.26362500000000039786e+01,1799409784926,'2413228ba9154ccd8fac894785153689',3,0);
INSERT INTO "metrics" VALUES('episode_return_low',2.96116754799578352219e+00,1799409784927,'2413228ba9154ccd8fac894785153689',1,0);
INSERT INTO "metrics" VALUES('episode_return_low',-7.16207281224708083291e+01,1799409784927,'2413228ba9154ccd8fac894785153689',2,0);
INSERT INTO "metrics" VALUES('episode_return_low',-5.81337000840479731786e+01,1799409784927,'2413228ba9154ccd8fac894785153689',3,0);
INSERT INTO "metrics" VALUES('episode_return_high',2.68488324520042169756e+01,1799409784927,'2413228ba9154ccd8fac894785153689',1,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.24880728122470799237e+02,1799409784927,'2413228ba9154ccd8fac894785153689',2,0);
INSERT INTO "metrics" VALUES('episode_return_high',1.23406200084047981138e+02,1799409784927,'2413228ba9154ccd8fac894785153689',3,0);
INSERT INTO "metrics" VALUES('episode_return',15.845,1799409784963,'fc4855cc66f24746932acec480b46551',1,0);
INSERT INTO "metrics" VALUES('episode_return',34.3625,1799409784963,'fc4855cc66f24746932acec480b46551',2,0);
INSERT INTO "metrics" VALUES('episode_return',39.78,1799409784963,'fc4855cc66f24746932acec480b46551',3,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409784963,'fc4855cc66f24746932acec480b46551',0,0);
INSERT INTO "metrics" VALUES('return_greedy',243.43,1799409784963,'fc4855cc66f24746932acec480b46551',0,0);
INSERT INTO "metrics" VALUES('training_return',2.9995833333333333571e+01,1799409784963,'fc4855cc66f24746932acec480b46551',0,0);
INSERT INTO "metrics" VALUES('episode_return',13.965,1799409784992,'214c3a2cbccb4c68a221c23dd2350484',1,0);
INSERT INTO "metrics" VALUES('episode_return',18.8975,1799409784992,'214c3a2cbccb4c68a221c23dd2350484',2,0);
INSERT INTO "metrics" VALUES('episode_return',25.4925,1799409784992,'214c3a2cbccb4c68a221c23dd2350484',3,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409784992,'214c3a2cbccb4c68a221c23dd2350484',0,0);
INSERT INTO "metrics" VALUES('return_greedy',76.84,1799409784992,'214c3a2cbccb4c68a221c23dd2350484',0,0);
INSERT INTO "metrics" VALUES('training_return',1.94516666666666644402e+01,1799409784992,'214c3a2cbccb4c68a221c23dd2350484',0,0);
INSERT INTO "metrics" VALUES('solved',0.0,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('solved_low',0.0,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('solved_high',6.57619772493346910202e-01,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('return_greedy',160.135,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('return_greedy_low',-8.98228323499671205392e+02,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('return_greedy_high',1.21849832349967118717e+03,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('training_return',24.72375,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('training_return_low',-4.22644202195076843517e+01,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('training_return_high',9.17119202195076752524e+01,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('total_steps',59337.0,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('train_seconds',2.93981849999909172765e-02,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('threshold',475.0,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('best_seed',0.0,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
INSERT INTO "metrics" VALUES('best_return_greedy',297.61,1799409786045,'2413228ba9154ccd8fac894785153689',0,0);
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
INSERT INTO "params" VALUES('problem','CartPole-v1','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('algorithm','ppo','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('discount','0.99','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('hidden','[16]','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('activation','elu','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('rescale','true','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('checkpoint_every','null','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('steps','4096','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('environments','8','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('rollout_steps','32','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('learning_rate','0.02','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('reward_scale','0.1','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('epochs','8','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('minibatches','3','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('clip','0.2','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('gae_lambda','0.95','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('entropy_bonus','0.0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('max_gradient_norm','0.5','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('seeds','3','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "params" VALUES('seed','0','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('problem','CartPole-v1','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('algorithm','ppo','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('discount','0.99','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('hidden','[16]','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('activation','elu','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('rescale','true','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('checkpoint_every','null','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('steps','4096','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('environments','8','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('rollout_steps','32','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('learning_rate','0.02','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('reward_scale','0.1','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('epochs','8','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('minibatches','3','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('clip','0.2','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('gae_lambda','0.95','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('entropy_bonus','0.0','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('max_gradient_norm','0.5','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "params" VALUES('seed','1','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('problem','CartPole-v1','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('algorithm','ppo','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('discount','0.99','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('hidden','[16]','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('activation','elu','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('rescale','true','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('checkpoint_every','null','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('steps','4096','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('environments','8','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('rollout_steps','32','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('learning_rate','0.02','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('reward_scale','0.1','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('epochs','8','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('minibatches','3','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('clip','0.2','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('gae_lambda','0.95','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('entropy_bonus','0.0','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('max_gradient_norm','0.5','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "params" VALUES('seed','2','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('problem','CartPole-v1','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('algorithm','ppo','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('discount','0.99','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('hidden','[16]','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('activation','elu','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('rescale','true','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('checkpoint_every','null','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('steps','4096','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('environments','8','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('rollout_steps','32','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('learning_rate','0.02','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('reward_scale','0.1','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('epochs','8','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('minibatches','3','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('clip','0.2','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('gae_lambda','0.95','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('entropy_bonus','0.0','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('max_gradient_norm','0.5','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "params" VALUES('problem','CartPole-v1','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('algorithm','dqn','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('discount','0.99','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('hidden','[16]','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('activation','relu','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('rescale','true','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('checkpoint_every','null','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('steps','4096','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('environments','8','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('rollout_steps','32','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('learning_rate','0.002','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('reward_scale','0.1','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('updates','8','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('batch_size','128','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('replay_size','100000','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('lookahead','10','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('target_period','2','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('final_epsilon','0.05','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('exploration_share','0.2','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('persistence','0.5','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('max_gradient_norm','10.0','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('seeds','3','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "params" VALUES('seed','0','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('problem','CartPole-v1','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('algorithm','dqn','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('discount','0.99','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('hidden','[16]','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('activation','relu','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('rescale','true','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('checkpoint_every','null','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('steps','4096','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('environments','8','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('rollout_steps','32','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('learning_rate','0.002','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('reward_scale','0.1','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('updates','8','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('batch_size','128','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('replay_size','100000','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('lookahead','10','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('target_period','2','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('final_epsilon','0.05','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('exploration_share','0.2','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('persistence','0.5','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('max_gradient_norm','10.0','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "params" VALUES('seed','1','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('problem','CartPole-v1','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('algorithm','dqn','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('discount','0.99','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('hidden','[16]','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('activation','relu','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('rescale','true','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('checkpoint_every','null','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('steps','4096','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('environments','8','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('rollout_steps','32','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('learning_rate','0.002','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('reward_scale','0.1','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('updates','8','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('batch_size','128','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('replay_size','100000','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('lookahead','10','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('target_period','2','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('final_epsilon','0.05','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('exploration_share','0.2','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('persistence','0.5','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('max_gradient_norm','10.0','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "params" VALUES('seed','2','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('problem','CartPole-v1','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('algorithm','dqn','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('discount','0.99','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('hidden','[16]','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('activation','relu','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('rescale','true','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('checkpoint_every','null','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('steps','4096','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('environments','8','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('rollout_steps','32','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('learning_rate','0.002','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('reward_scale','0.1','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('updates','8','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('batch_size','128','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('replay_size','100000','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('lookahead','10','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('target_period','2','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('final_epsilon','0.05','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('exploration_share','0.2','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('persistence','0.5','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('max_gradient_norm','10.0','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "params" VALUES('problem','CartPole-v1','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('algorithm','cross_entropy.py','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('discount','0.99','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('hidden','[4]','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('activation','elu','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('rescale','false','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('checkpoint_every','null','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('generations','3','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('population','50','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('elite','10','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('episodes','8','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('seeds','2','2413228ba9154ccd8fac894785153689');
INSERT INTO "params" VALUES('seed','0','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('problem','CartPole-v1','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('algorithm','cross_entropy.py','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('discount','0.99','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('hidden','[4]','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('activation','elu','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('rescale','false','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('checkpoint_every','null','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('generations','3','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('population','50','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('elite','10','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('episodes','8','fc4855cc66f24746932acec480b46551');
INSERT INTO "params" VALUES('seed','1','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('problem','CartPole-v1','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('algorithm','cross_entropy.py','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('discount','0.99','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('hidden','[4]','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('activation','elu','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('rescale','false','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('checkpoint_every','null','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('generations','3','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('population','50','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('elite','10','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "params" VALUES('episodes','8','214c3a2cbccb4c68a221c23dd2350484');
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
INSERT INTO "runs" VALUES('a8fa2acc1c594f52b9195121f74f8428','cartpole-ppo','UNKNOWN','','','unknown','FINISHED',1799409754686,1799409764096,'','active','file:///store/artifacts/899a61215e1b/a8fa2acc1c594f52b9195121f74f8428/artifacts',1,NULL);
INSERT INTO "runs" VALUES('96c802137e8d46e09e5afb40a29493fb','cartpole-ppo seed 0','UNKNOWN','','','unknown','FINISHED',1799409763091,1799409763109,'','active','file:///store/artifacts/899a61215e1b/96c802137e8d46e09e5afb40a29493fb/artifacts',1,NULL);
INSERT INTO "runs" VALUES('b407fb91dab647e498361b2bb35902c3','cartpole-ppo seed 1','UNKNOWN','','','unknown','FINISHED',1799409763115,1799409763131,'','active','file:///store/artifacts/899a61215e1b/b407fb91dab647e498361b2bb35902c3/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ca4051c27eba4671a5fcc34cff4c2089','cartpole-ppo seed 2','UNKNOWN','','','unknown','FINISHED',1799409763135,1799409763150,'','active','file:///store/artifacts/899a61215e1b/ca4051c27eba4671a5fcc34cff4c2089/artifacts',1,NULL);
INSERT INTO "runs" VALUES('84475333b3ce4a15a4c1bde2839061d9','cartpole-dqn','UNKNOWN','','','unknown','FINISHED',1799409771194,1799409775912,'','active','file:///store/artifacts/899a61215e1b/84475333b3ce4a15a4c1bde2839061d9/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2e47c1a1f9064f91bd3a007427361572','cartpole-dqn seed 0','UNKNOWN','','','unknown','FINISHED',1799409774425,1799409774461,'','active','file:///store/artifacts/899a61215e1b/2e47c1a1f9064f91bd3a007427361572/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2c5918f90ab940ae828cb95dadba3333','cartpole-dqn seed 1','UNKNOWN','','','unknown','FINISHED',1799409774472,1799409774503,'','active','file:///store/artifacts/899a61215e1b/2c5918f90ab940ae828cb95dadba3333/artifacts',1,NULL);
INSERT INTO "runs" VALUES('fd80c126d5cc49399fe98d391931ca7f','cartpole-dqn seed 2','UNKNOWN','','','unknown','FINISHED',1799409774510,1799409774541,'','active','file:///store/artifacts/899a61215e1b/fd80c126d5cc49399fe98d391931ca7f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2413228ba9154ccd8fac894785153689','CartPole-v1-cross_entropy','UNKNOWN','','','unknown','FINISHED',1799409784199,1799409786063,'','active','file:///store/artifacts/899a61215e1b/2413228ba9154ccd8fac894785153689/artifacts',1,NULL);
INSERT INTO "runs" VALUES('fc4855cc66f24746932acec480b46551','CartPole-v1-cross_entropy seed 0','UNKNOWN','','','unknown','FINISHED',1799409784953,1799409784976,'','active','file:///store/artifacts/899a61215e1b/fc4855cc66f24746932acec480b46551/artifacts',1,NULL);
INSERT INTO "runs" VALUES('214c3a2cbccb4c68a221c23dd2350484','CartPole-v1-cross_entropy seed 1','UNKNOWN','','','unknown','FINISHED',1799409784983,1799409785003,'','active','file:///store/artifacts/899a61215e1b/214c3a2cbccb4c68a221c23dd2350484/artifacts',1,NULL);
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
INSERT INTO "tags" VALUES('rlalgos.problem','CartPole-v1','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('rlalgos.lease','be9ef035c05a49d8911a288d8b4d3ae0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('rlalgos.kind','experiment','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('rlalgos.key','a3b927584c380882ac81b56546431a7316c40b98c5d9f53eed927c8e17a823a7','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('prefect.flow_run_id','6f680100-4cb0-4246-9c7c-84ed15754685','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('prefect.server','http://127.0.0.1:25711/api','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.code','8926a79bf8b8','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.python','3.11.7','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.numba','0.68.1','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.llvmlite','0.50.0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.torch','2.13.0+cpu','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.gymnasium','1.4.0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.cpu','x86_64 znver3 5b9981','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.system','Linux glibc 2.36','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.rlalgos','0.1.0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.prefect','3.10.0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.mlflow','3.19.0','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('version.commit','709e84a813d96f67ca5688e7f2398eb4af2ec62f','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('mlflow.source.name','rlalgos','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','709e84a813d96f67ca5688e7f2398eb4af2ec62f','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-ppo','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "tags" VALUES('mlflow.parentRunId','a8fa2acc1c594f52b9195121f74f8428','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "tags" VALUES('rlalgos.lease','be9ef035c05a49d8911a288d8b4d3ae0','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-ppo seed 0','96c802137e8d46e09e5afb40a29493fb');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "tags" VALUES('mlflow.parentRunId','a8fa2acc1c594f52b9195121f74f8428','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "tags" VALUES('rlalgos.lease','be9ef035c05a49d8911a288d8b4d3ae0','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-ppo seed 1','b407fb91dab647e498361b2bb35902c3');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "tags" VALUES('mlflow.parentRunId','a8fa2acc1c594f52b9195121f74f8428','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "tags" VALUES('rlalgos.lease','be9ef035c05a49d8911a288d8b4d3ae0','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-ppo seed 2','ca4051c27eba4671a5fcc34cff4c2089');
INSERT INTO "tags" VALUES('mlflow.note.content','**ppo** on CartPole-v1, discount 0.99.

| Seeds solved | Score | Optimum |
|---|---|---|
| 3/3 | return&#95;greedy 496.04 ± 12 | ≥ 475 |

Run it again with `rlalgos rerun a8fa2acc1c594f52b9195121f74f8428`. [Its flow run in Prefect](http://127.0.0.1:25711/runs/flow-run/6f680100-4cb0-4246-9c7c-84ed15754685).','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('rlalgos.seal','283adc9e26ae55a6e4ba00fd5c16b02446f0520fa8ac2da31f88534608d63fc4','a8fa2acc1c594f52b9195121f74f8428');
INSERT INTO "tags" VALUES('rlalgos.problem','CartPole-v1','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('rlalgos.lease','a2d8e0af5b644f1987898d3726ff2968','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('rlalgos.kind','experiment','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('rlalgos.key','0894c76fd7b116936ff2486d85932d85a24756747868c2187d5ed2435dbd65d2','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('prefect.flow_run_id','80863d14-033b-47be-8825-5b369afd6373','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('prefect.server','http://127.0.0.1:25711/api','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.code','8926a79bf8b8','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.python','3.11.7','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.numba','0.68.1','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.llvmlite','0.50.0','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.torch','2.13.0+cpu','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.gymnasium','1.4.0','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.cpu','x86_64 znver3 5b9981','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.system','Linux glibc 2.36','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.rlalgos','0.1.0','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.prefect','3.10.0','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.mlflow','3.19.0','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('version.commit','709e84a813d96f67ca5688e7f2398eb4af2ec62f','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('mlflow.source.name','rlalgos','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','709e84a813d96f67ca5688e7f2398eb4af2ec62f','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-dqn','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "tags" VALUES('mlflow.parentRunId','84475333b3ce4a15a4c1bde2839061d9','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "tags" VALUES('rlalgos.lease','a2d8e0af5b644f1987898d3726ff2968','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-dqn seed 0','2e47c1a1f9064f91bd3a007427361572');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "tags" VALUES('mlflow.parentRunId','84475333b3ce4a15a4c1bde2839061d9','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "tags" VALUES('rlalgos.lease','a2d8e0af5b644f1987898d3726ff2968','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-dqn seed 1','2c5918f90ab940ae828cb95dadba3333');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','84475333b3ce4a15a4c1bde2839061d9','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "tags" VALUES('rlalgos.lease','a2d8e0af5b644f1987898d3726ff2968','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "tags" VALUES('mlflow.runName','cartpole-dqn seed 2','fd80c126d5cc49399fe98d391931ca7f');
INSERT INTO "tags" VALUES('mlflow.note.content','**dqn** on CartPole-v1, discount 0.99.

| Seeds solved | Score | Optimum |
|---|---|---|
| 0/3 | return&#95;greedy 71.27 ± 70 | ≥ 475 |

Run it again with `rlalgos rerun 84475333b3ce4a15a4c1bde2839061d9`. [Its flow run in Prefect](http://127.0.0.1:25711/runs/flow-run/80863d14-033b-47be-8825-5b369afd6373).','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('rlalgos.seal','33c2c82d5d7d5ef7731878c8f2960d81f094d48a4d76e5bbfc34d60268626edb','84475333b3ce4a15a4c1bde2839061d9');
INSERT INTO "tags" VALUES('rlalgos.problem','CartPole-v1','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('rlalgos.lease','b0b0bac445234117827861d7da97eff2','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('rlalgos.kind','experiment','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('rlalgos.key','7c199651d9c4d290be5dd3f4448842040d07b12000306be8c75f6f3b6752beaa','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('prefect.flow_run_id','0430a242-4c08-4353-bbab-68c5329da8ae','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('prefect.server','http://127.0.0.1:25711/api','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.code','8926a79bf8b8','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.python','3.11.7','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.scipy','1.17.1','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.numba','0.68.1','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.llvmlite','0.50.0','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.torch','2.13.0+cpu','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.gymnasium','1.4.0','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.cpu','x86_64 znver3 5b9981','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.system','Linux glibc 2.36','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.rlalgos','0.1.0','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.prefect','3.10.0','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.mlflow','3.19.0','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('version.commit','709e84a813d96f67ca5688e7f2398eb4af2ec62f','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('mlflow.source.name','rlalgos','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','709e84a813d96f67ca5688e7f2398eb4af2ec62f','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-cross_entropy','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','fc4855cc66f24746932acec480b46551');
INSERT INTO "tags" VALUES('mlflow.parentRunId','2413228ba9154ccd8fac894785153689','fc4855cc66f24746932acec480b46551');
INSERT INTO "tags" VALUES('rlalgos.lease','b0b0bac445234117827861d7da97eff2','fc4855cc66f24746932acec480b46551');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-cross_entropy seed 0','fc4855cc66f24746932acec480b46551');
INSERT INTO "tags" VALUES('rlalgos.kind','seed','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "tags" VALUES('mlflow.parentRunId','2413228ba9154ccd8fac894785153689','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "tags" VALUES('rlalgos.lease','b0b0bac445234117827861d7da97eff2','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "tags" VALUES('mlflow.runName','CartPole-v1-cross_entropy seed 1','214c3a2cbccb4c68a221c23dd2350484');
INSERT INTO "tags" VALUES('mlflow.note.content','**cross&#95;entropy.py** on CartPole-v1, discount 0.99.

| Seeds solved | Score | Optimum |
|---|---|---|
| 0/2 | return&#95;greedy 160.13 ± 1100 | ≥ 475 |

Run it again with `rlalgos rerun 2413228ba9154ccd8fac894785153689`. [Its flow run in Prefect](http://127.0.0.1:25711/runs/flow-run/0430a242-4c08-4353-bbab-68c5329da8ae).','2413228ba9154ccd8fac894785153689');
INSERT INTO "tags" VALUES('rlalgos.seal','722d79af3a691014a74c896215a031b1035e4f341324f7e4232fa27ddef9f908','2413228ba9154ccd8fac894785153689');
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
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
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
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE INDEX idx_webhooks_name ON webhooks (name);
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
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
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
