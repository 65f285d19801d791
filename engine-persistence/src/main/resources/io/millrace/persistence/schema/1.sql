-- The dialect fills in the types that are written like variables.
-- An index named ..._FK serves a foreign key, and one with a where clause is whole where it cannot be partial.
-- Every statement can be run again, since some databases commit each one and a creation may be cut short.

create table if not exists ACT_GE_PROPERTY (
    NAME_ varchar(64) not null primary key,
    REV_ integer,
    VALUE_ varchar(300)
);

create table if not exists ACT_GE_BYTEARRAY (
    ID_ ${id} not null primary key,
    REV_ integer,
    NAME_ varchar(255),
    DEPLOYMENT_ID_ ${id},
    BYTES_ ${bytes},
    GENERATED_ boolean
);
create index if not exists IDX_GE_BYTEARRAY_DEPLOYMENT on ACT_GE_BYTEARRAY (DEPLOYMENT_ID_)
    where DEPLOYMENT_ID_ is not null;

create table if not exists ACT_GE_PROXY (
    ID_ ${id} not null primary key,
    USER_ID_ varchar(255) not null,
    PROXY_ID_ varchar(255) not null,
    TENANT_ID_ varchar(255),
    FROM_TIME_ ${instant} not null,
    UNTIL_TIME_ ${instant} not null
);
create index if not exists IDX_GE_PROXY_USER on ACT_GE_PROXY (USER_ID_);
create index if not exists IDX_GE_PROXY_PROXY on ACT_GE_PROXY (PROXY_ID_);

create table if not exists ACT_RE_DEPLOYMENT (
    ID_ ${id} not null primary key,
    NAME_ varchar(255),
    CATEGORY_ varchar(255),
    KEY_ varchar(255),
    TENANT_ID_ varchar(255) default '',
    DEPLOY_TIME_ ${instant} not null,
    ENGINE_VERSION_ varchar(255)
);

create table if not exists ACT_RE_PROCDEF (
    ID_ ${id} not null primary key,
    REV_ integer,
    CATEGORY_ varchar(255),
    NAME_ varchar(255),
    KEY_ varchar(255) not null,
    VERSION_ integer not null,
    DEPLOYMENT_ID_ ${id} not null,
    RESOURCE_NAME_ varchar(4000) not null,
    DGRM_RESOURCE_NAME_ varchar(4000),
    DESCRIPTION_ varchar(4000),
    HAS_START_FORM_KEY_ boolean,
    HAS_GRAPHICAL_NOTATION_ boolean,
    SUSPENSION_STATE_ integer,
    TENANT_ID_ varchar(255) default '',
    ENGINE_VERSION_ varchar(255),
    constraint UQ_RE_PROCDEF_VERSION unique (KEY_, TENANT_ID_, VERSION_)
);
create index if not exists IDX_RE_PROCDEF_DEPLOYMENT on ACT_RE_PROCDEF (DEPLOYMENT_ID_);

create table if not exists ACT_RE_MODEL (
    ID_ ${id} not null primary key,
    REV_ integer,
    NAME_ varchar(255),
    KEY_ varchar(255),
    CATEGORY_ varchar(255),
    CREATE_TIME_ ${instant},
    LAST_UPDATE_TIME_ ${instant},
    VERSION_ integer,
    META_INFO_ varchar(4000),
    DEPLOYMENT_ID_ ${id},
    EDITOR_SOURCE_VALUE_ID_ ${id},
    EDITOR_SOURCE_EXTRA_VALUE_ID_ ${id},
    TENANT_ID_ varchar(255) default ''
);

create table if not exists ACT_RU_EXECUTION (
    ID_ ${id} not null primary key,
    REV_ integer,
    PROC_INST_ID_ ${id} not null,
    ROOT_PROC_INST_ID_ ${id} not null,
    PARENT_ID_ ${id},
    SUPER_EXEC_ ${id},
    PROC_DEF_ID_ ${id} not null,
    BUSINESS_KEY_ varchar(255),
    NAME_ varchar(255),
    TENANT_ID_ varchar(255) default '',
    START_TIME_ ${instant} not null,
    START_USER_ID_ varchar(255),
    SUSPENSION_STATE_ integer,
    IS_SCOPE_ boolean,
    IS_CONCURRENT_ boolean,
    IS_MI_ROOT_ boolean,
    IS_EVENT_SCOPE_ boolean,
    IS_ACTIVE_ boolean,
    LOCK_TIME_ ${instant},
    CACHED_ENT_STATE_ integer,
    TOKEN_COUNT_ integer,
    JOINING_COUNT_ integer,
    CALL_DEPTH_ integer,
    COUNTS_ARRIVALS_ boolean,
    HISTORY_SEQ_ bigint,
    ACT_ID_ varchar(255),
    PHASE_ varchar(16),
    FLOW_ID_ varchar(600),
    ACT_INST_ID_ ${id},
    ACT_START_TIME_ ${instant},
    OUTCOME_ varchar(255),
    ENDED_OUTCOME_ varchar(255),
    DETOUR_FOR_ ${id},
    constraint FK_RU_EXECUTION_DEFINITION foreign key (PROC_DEF_ID_) references ACT_RE_PROCDEF (ID_)
);
create index if not exists IDX_RU_EXECUTION_INSTANCE on ACT_RU_EXECUTION (PROC_INST_ID_);
create index if not exists IDX_RU_EXECUTION_PARENT on ACT_RU_EXECUTION (PARENT_ID_)
    where PARENT_ID_ is not null;
create index if not exists IDX_RU_EXECUTION_CALLER on ACT_RU_EXECUTION (SUPER_EXEC_)
    where SUPER_EXEC_ is not null;
create index if not exists IDX_RU_EXECUTION_DEFINITION_FK on ACT_RU_EXECUTION (PROC_DEF_ID_);
create index if not exists IDX_RU_EXECUTION_BUSINESS_KEY on ACT_RU_EXECUTION (BUSINESS_KEY_)
    where BUSINESS_KEY_ is not null;

create table if not exists ACT_RU_TASK (
    ID_ ${id} not null primary key,
    REV_ integer,
    EXECUTION_ID_ ${id},
    PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id},
    TASK_DEF_KEY_ varchar(255),
    PARENT_TASK_ID_ ${id},
    NAME_ varchar(255),
    DESCRIPTION_ varchar(4000),
    OWNER_ varchar(255),
    ASSIGNEE_ varchar(255),
    PRIORITY_ integer,
    DUE_DATE_ ${instant},
    CLAIM_TIME_ ${instant},
    CATEGORY_ varchar(255),
    FORM_KEY_ varchar(255),
    TENANT_ID_ varchar(255) default '',
    ROOT_PROC_INST_ID_ ${id},
    CREATE_TIME_ ${instant} not null,
    DELEGATION_ varchar(64),
    SUSPENSION_STATE_ integer,
    BUSINESS_KEY_ varchar(255),
    ADDED_BY_ varchar(255),
    IS_RETURNED_ boolean,
    HAS_VARIABLES_ boolean,
    HAS_SUBTASKS_ boolean
);
create index if not exists IDX_RU_TASK_EXECUTION on ACT_RU_TASK (EXECUTION_ID_);
create index if not exists IDX_RU_TASK_INSTANCE on ACT_RU_TASK (PROC_INST_ID_);
create index if not exists IDX_RU_TASK_ROOT on ACT_RU_TASK (ROOT_PROC_INST_ID_);
create index if not exists IDX_RU_TASK_ASSIGNEE on ACT_RU_TASK (ASSIGNEE_, CREATE_TIME_, ID_);

create table if not exists ACT_RU_VARIABLE (
    ID_ ${id} not null primary key,
    REV_ integer,
    NAME_ varchar(255) not null,
    PROC_INST_ID_ ${id},
    EXECUTION_ID_ ${id},
    TASK_ID_ ${id},
    TEXT_ varchar(4000),
    TEXT2_ varchar(4000),
    LONG_ bigint,
    DOUBLE_ double precision,
    BYTEARRAY_ID_ ${id},
    TYPE_ varchar(255) not null
);
create index if not exists IDX_RU_VARIABLE_EXECUTION on ACT_RU_VARIABLE (EXECUTION_ID_, NAME_);
create index if not exists IDX_RU_VARIABLE_INSTANCE on ACT_RU_VARIABLE (PROC_INST_ID_);
create index if not exists IDX_RU_VARIABLE_TASK on ACT_RU_VARIABLE (TASK_ID_)
    where TASK_ID_ is not null;

create table if not exists ACT_RU_IDENTITYLINK (
    ID_ ${id} not null primary key,
    REV_ integer,
    TYPE_ varchar(255) not null,
    USER_ID_ varchar(255),
    GROUP_ID_ varchar(255),
    TASK_ID_ ${id},
    PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id}
);
create index if not exists IDX_RU_IDENTITYLINK_TASK on ACT_RU_IDENTITYLINK (TASK_ID_)
    where TASK_ID_ is not null;
create index if not exists IDX_RU_IDENTITYLINK_INSTANCE on ACT_RU_IDENTITYLINK (PROC_INST_ID_, USER_ID_)
    where PROC_INST_ID_ is not null;
create index if not exists IDX_RU_IDENTITYLINK_USER on ACT_RU_IDENTITYLINK (USER_ID_)
    where USER_ID_ is not null;
create index if not exists IDX_RU_IDENTITYLINK_GROUP on ACT_RU_IDENTITYLINK (GROUP_ID_, TYPE_, TASK_ID_)
    where GROUP_ID_ is not null;

create table if not exists ACT_RU_SIGNER (
    ID_ ${id} not null primary key,
    REV_ integer,
    EXECUTION_ID_ ${id} not null,
    PROC_INST_ID_ ${id} not null,
    ROOT_PROC_INST_ID_ ${id} not null,
    USER_ID_ varchar(255),
    ADDED_BY_ varchar(255),
    STATE_ varchar(16) not null,
    PARENT_ID_ ${id},
    IS_BEFORE_ boolean,
    TURN_ integer,
    IS_RETURNED_ boolean,
    TASK_ID_ ${id},
    TARGET_ID_ ${id},
    DETOUR_ID_ ${id},
    ANSWER_ID_ ${id}
);
create index if not exists IDX_RU_SIGNER_EXECUTION on ACT_RU_SIGNER (EXECUTION_ID_);
create index if not exists IDX_RU_SIGNER_ROOT on ACT_RU_SIGNER (ROOT_PROC_INST_ID_);

create table if not exists ACT_RU_EVENT_SUBSCR (
    ID_ ${id} not null primary key,
    REV_ integer,
    EVENT_TYPE_ varchar(255) not null,
    EVENT_NAME_ varchar(255),
    EXECUTION_ID_ ${id},
    PROC_INST_ID_ ${id},
    ROOT_PROC_INST_ID_ ${id},
    ACTIVITY_ID_ varchar(255),
    CONFIGURATION_ varchar(255),
    CREATED_ ${instant} not null,
    FORMER_EXECUTION_ID_ ${id},
    PROC_DEF_ID_ ${id},
    SEQ_ bigint,
    TENANT_ID_ varchar(255) default ''
);
create index if not exists IDX_RU_EVENT_SUBSCR_EXECUTION on ACT_RU_EVENT_SUBSCR (EXECUTION_ID_);
create index if not exists IDX_RU_EVENT_SUBSCR_INSTANCE on ACT_RU_EVENT_SUBSCR (PROC_INST_ID_);
create index if not exists IDX_RU_EVENT_SUBSCR_EVENT on ACT_RU_EVENT_SUBSCR (EVENT_NAME_);

create table if not exists ACT_RU_JOB (
    ID_ ${id} not null primary key,
    REV_ integer,
    TYPE_ varchar(255) not null,
    EXCLUSIVE_ boolean,
    EXECUTION_ID_ ${id},
    PROCESS_INSTANCE_ID_ ${id},
    ROOT_PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id},
    ACTIVITY_ID_ varchar(255),
    RETRIES_ integer,
    FAILURES_ integer,
    EXCEPTION_STACK_ID_ ${id},
    EXCEPTION_MSG_ varchar(4000),
    DUEDATE_ ${instant},
    CREATE_TIME_ ${instant},
    REPEAT_ varchar(255),
    HANDLER_TYPE_ varchar(255),
    HANDLER_CFG_ varchar(4000),
    LOCK_OWNER_ varchar(255),
    LOCK_EXP_TIME_ ${instant},
    TENANT_ID_ varchar(255) default ''
);
create index if not exists IDX_RU_JOB_EXECUTION on ACT_RU_JOB (EXECUTION_ID_);
create index if not exists IDX_RU_JOB_INSTANCE on ACT_RU_JOB (PROCESS_INSTANCE_ID_);

create table if not exists ACT_RU_TIMER_JOB (
    ID_ ${id} not null primary key,
    REV_ integer,
    TYPE_ varchar(255) not null,
    EXCLUSIVE_ boolean,
    EXECUTION_ID_ ${id},
    PROCESS_INSTANCE_ID_ ${id},
    ROOT_PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id},
    ACTIVITY_ID_ varchar(255),
    RETRIES_ integer,
    FAILURES_ integer,
    EXCEPTION_STACK_ID_ ${id},
    EXCEPTION_MSG_ varchar(4000),
    DUEDATE_ ${instant},
    CREATE_TIME_ ${instant},
    REPEAT_ varchar(255),
    HANDLER_TYPE_ varchar(255),
    HANDLER_CFG_ varchar(4000),
    LOCK_OWNER_ varchar(255),
    LOCK_EXP_TIME_ ${instant},
    TENANT_ID_ varchar(255) default ''
);
create index if not exists IDX_RU_TIMER_JOB_EXECUTION on ACT_RU_TIMER_JOB (EXECUTION_ID_);
create index if not exists IDX_RU_TIMER_JOB_INSTANCE on ACT_RU_TIMER_JOB (PROCESS_INSTANCE_ID_);
create index if not exists IDX_RU_TIMER_JOB_DUE on ACT_RU_TIMER_JOB (DUEDATE_);

create table if not exists ACT_RU_SUSPENDED_JOB (
    ID_ ${id} not null primary key,
    REV_ integer,
    TYPE_ varchar(255) not null,
    EXCLUSIVE_ boolean,
    EXECUTION_ID_ ${id},
    PROCESS_INSTANCE_ID_ ${id},
    ROOT_PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id},
    ACTIVITY_ID_ varchar(255),
    RETRIES_ integer,
    FAILURES_ integer,
    EXCEPTION_STACK_ID_ ${id},
    EXCEPTION_MSG_ varchar(4000),
    DUEDATE_ ${instant},
    CREATE_TIME_ ${instant},
    REPEAT_ varchar(255),
    HANDLER_TYPE_ varchar(255),
    HANDLER_CFG_ varchar(4000),
    LOCK_OWNER_ varchar(255),
    LOCK_EXP_TIME_ ${instant},
    TENANT_ID_ varchar(255) default ''
);
create index if not exists IDX_RU_SUSPENDED_JOB_EXECUTION on ACT_RU_SUSPENDED_JOB (EXECUTION_ID_);
create index if not exists IDX_RU_SUSPENDED_JOB_INSTANCE on ACT_RU_SUSPENDED_JOB (PROCESS_INSTANCE_ID_);

create table if not exists ACT_RU_DEADLETTER_JOB (
    ID_ ${id} not null primary key,
    REV_ integer,
    TYPE_ varchar(255) not null,
    EXCLUSIVE_ boolean,
    EXECUTION_ID_ ${id},
    PROCESS_INSTANCE_ID_ ${id},
    ROOT_PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id},
    ACTIVITY_ID_ varchar(255),
    RETRIES_ integer,
    FAILURES_ integer,
    EXCEPTION_STACK_ID_ ${id},
    EXCEPTION_MSG_ varchar(4000),
    DUEDATE_ ${instant},
    CREATE_TIME_ ${instant},
    REPEAT_ varchar(255),
    HANDLER_TYPE_ varchar(255),
    HANDLER_CFG_ varchar(4000),
    LOCK_OWNER_ varchar(255),
    LOCK_EXP_TIME_ ${instant},
    TENANT_ID_ varchar(255) default ''
);
create index if not exists IDX_RU_DEADLETTER_JOB_EXECUTION on ACT_RU_DEADLETTER_JOB (EXECUTION_ID_);
create index if not exists IDX_RU_DEADLETTER_JOB_INSTANCE on ACT_RU_DEADLETTER_JOB (PROCESS_INSTANCE_ID_);

create table if not exists ACT_HI_PROCINST (
    ID_ ${id} not null primary key,
    START_TIME_ ${instant} not null,
    END_TIME_ ${instant},
    DURATION_ bigint,
    DELETE_REASON_ varchar(4000),
    SEQ_ bigint,
    END_SEQ_ bigint,
    PROC_INST_ID_ ${id} not null,
    ROOT_PROC_INST_ID_ ${id},
    SUPER_PROCESS_INSTANCE_ID_ ${id},
    PROC_DEF_ID_ ${id} not null,
    BUSINESS_KEY_ varchar(255),
    NAME_ varchar(255),
    START_USER_ID_ varchar(255),
    START_ACT_ID_ varchar(255),
    END_ACT_ID_ varchar(255),
    OUTCOME_ varchar(255),
    TENANT_ID_ varchar(255) default ''
);
create index if not exists IDX_HI_PROCINST_INSTANCE on ACT_HI_PROCINST (PROC_INST_ID_);
create index if not exists IDX_HI_PROCINST_BUSINESS_KEY on ACT_HI_PROCINST (BUSINESS_KEY_)
    where BUSINESS_KEY_ is not null;
create index if not exists IDX_HI_PROCINST_END on ACT_HI_PROCINST (END_TIME_, ID_);
create index if not exists IDX_HI_PROCINST_CALLER on ACT_HI_PROCINST (SUPER_PROCESS_INSTANCE_ID_)
    where SUPER_PROCESS_INSTANCE_ID_ is not null;

create table if not exists ACT_HI_ACTINST (
    ID_ ${id} not null primary key,
    START_TIME_ ${instant} not null,
    END_TIME_ ${instant},
    DURATION_ bigint,
    DELETE_REASON_ varchar(4000),
    SEQ_ bigint,
    END_SEQ_ bigint,
    PROC_DEF_ID_ ${id} not null,
    PROC_INST_ID_ ${id} not null,
    EXECUTION_ID_ ${id} not null,
    ACT_ID_ varchar(255) not null,
    ACT_NAME_ varchar(255),
    ACT_TYPE_ varchar(255) not null,
    TASK_ID_ ${id},
    ASSIGNEE_ varchar(255),
    CALL_PROC_INST_ID_ ${id},
    TENANT_ID_ varchar(255) default '',
    SCOPE_INST_ID_ ${id},
    LOOP_INST_ID_ ${id},
    PREV_ACT_INST_ID_ ${id},
    FLOW_ID_ varchar(600),
    OUTCOME_ varchar(255),
    JOINED_INTO_ID_ ${id}
);
create index if not exists IDX_HI_ACTINST_INSTANCE on ACT_HI_ACTINST (PROC_INST_ID_);

create table if not exists ACT_HI_TASKINST (
    ID_ ${id} not null primary key,
    START_TIME_ ${instant} not null,
    END_TIME_ ${instant},
    DURATION_ bigint,
    DELETE_REASON_ varchar(4000),
    SEQ_ bigint,
    END_SEQ_ bigint,
    EXECUTION_ID_ ${id},
    PROC_INST_ID_ ${id},
    PROC_DEF_ID_ ${id},
    TASK_DEF_KEY_ varchar(255),
    PARENT_TASK_ID_ ${id},
    NAME_ varchar(255),
    DESCRIPTION_ varchar(4000),
    OWNER_ varchar(255),
    ASSIGNEE_ varchar(255),
    PRIORITY_ integer,
    DUE_DATE_ ${instant},
    CLAIM_TIME_ ${instant},
    CATEGORY_ varchar(255),
    FORM_KEY_ varchar(255),
    ADDED_BY_ varchar(255),
    DECIDED_BY_ varchar(255),
    OUTCOME_ varchar(255),
    IS_RETURNED_ boolean,
    WRITES_ ${bytes},
    DECISION_SEQ_ bigint,
    TENANT_ID_ varchar(255) default '',
    ACT_INST_ID_ ${id}
);
create index if not exists IDX_HI_TASKINST_INSTANCE on ACT_HI_TASKINST (PROC_INST_ID_);
create index if not exists IDX_HI_TASKINST_ASSIGNEE on ACT_HI_TASKINST (ASSIGNEE_)
    where ASSIGNEE_ is not null;
create index if not exists IDX_HI_TASKINST_PARENT on ACT_HI_TASKINST (PARENT_TASK_ID_)
    where PARENT_TASK_ID_ is not null;

create table if not exists ACT_HI_VARINST (
    ID_ ${id} not null primary key,
    REV_ integer,
    NAME_ varchar(255) not null,
    PROC_INST_ID_ ${id},
    EXECUTION_ID_ ${id},
    TASK_ID_ ${id},
    TEXT_ varchar(4000),
    TEXT2_ varchar(4000),
    LONG_ bigint,
    DOUBLE_ double precision,
    BYTEARRAY_ID_ ${id},
    VAR_TYPE_ varchar(100) not null,
    CREATE_TIME_ ${instant} not null,
    LAST_UPDATED_TIME_ ${instant} not null,
    UPDATE_SEQ_ bigint,
    SEQ_ bigint
);
create index if not exists IDX_HI_VARINST_INSTANCE on ACT_HI_VARINST (PROC_INST_ID_);
create index if not exists IDX_HI_VARINST_TASK on ACT_HI_VARINST (TASK_ID_)
    where TASK_ID_ is not null;

create table if not exists ACT_HI_IDENTITYLINK (
    ID_ ${id} not null primary key,
    TYPE_ varchar(255) not null,
    USER_ID_ varchar(255),
    GROUP_ID_ varchar(255),
    TASK_ID_ ${id},
    PROC_INST_ID_ ${id},
    SEQ_ bigint
);
create index if not exists IDX_HI_IDENTITYLINK_TASK on ACT_HI_IDENTITYLINK (TASK_ID_)
    where TASK_ID_ is not null;
create index if not exists IDX_HI_IDENTITYLINK_INSTANCE on ACT_HI_IDENTITYLINK (PROC_INST_ID_)
    where PROC_INST_ID_ is not null;
create index if not exists IDX_HI_IDENTITYLINK_USER on ACT_HI_IDENTITYLINK (USER_ID_)
    where USER_ID_ is not null;

create table if not exists ACT_HI_DETAIL (
    ID_ ${id} not null primary key,
    REV_ integer,
    TYPE_ varchar(255) not null,
    TIME_ ${instant} not null,
    SEQ_ bigint,
    ACT_INST_ID_ ${id},
    VAR_TYPE_ varchar(255),
    NAME_ varchar(255) not null,
    PROC_INST_ID_ ${id},
    EXECUTION_ID_ ${id},
    TASK_ID_ ${id},
    TEXT_ varchar(4000),
    TEXT2_ varchar(4000),
    LONG_ bigint,
    DOUBLE_ double precision,
    BYTEARRAY_ID_ ${id}
);
create index if not exists IDX_HI_DETAIL_INSTANCE on ACT_HI_DETAIL (PROC_INST_ID_);
create index if not exists IDX_HI_DETAIL_TASK on ACT_HI_DETAIL (TASK_ID_);

create table if not exists ACT_HI_COMMENT (
    ID_ ${id} not null primary key,
    TYPE_ varchar(255),
    TIME_ ${instant} not null,
    SEQ_ bigint,
    USER_ID_ varchar(255),
    TASK_ID_ ${id},
    PROC_INST_ID_ ${id},
    ACTION_ varchar(255),
    MESSAGE_ varchar(4000),
    FULL_MSG_ ${bytes}
);
create index if not exists IDX_HI_COMMENT_INSTANCE on ACT_HI_COMMENT (PROC_INST_ID_);
create index if not exists IDX_HI_COMMENT_TASK on ACT_HI_COMMENT (TASK_ID_);

create table if not exists ACT_HI_ATTACHMENT (
    ID_ ${id} not null primary key,
    REV_ integer,
    USER_ID_ varchar(255),
    NAME_ varchar(255),
    DESCRIPTION_ varchar(4000),
    TYPE_ varchar(255),
    TASK_ID_ ${id},
    PROC_INST_ID_ ${id},
    URL_ varchar(4000),
    CONTENT_ID_ ${id},
    TIME_ ${instant},
    SEQ_ bigint
);
create index if not exists IDX_HI_ATTACHMENT_INSTANCE on ACT_HI_ATTACHMENT (PROC_INST_ID_);
create index if not exists IDX_HI_ATTACHMENT_TASK on ACT_HI_ATTACHMENT (TASK_ID_);

create table if not exists ACT_HI_APPROVAL (
    ID_ ${id} not null primary key,
    PROC_INST_ID_ ${id},
    SEQ_ bigint,
    TIME_ ${instant} not null,
    ACTION_ varchar(255) not null,
    USER_ID_ varchar(255),
    FOR_USER_ID_ varchar(255),
    TASK_ID_ ${id},
    ACT_INST_ID_ ${id},
    ACT_ID_ varchar(255),
    ACT_NAME_ varchar(255),
    TO_ACT_ID_ varchar(255),
    TO_ACT_NAME_ varchar(255),
    DETAIL_ varchar(255),
    TO_USER_IDS_ ${bytes},
    MAPPING_ ${bytes},
    COMMENT_ varchar(4000)
);
create index if not exists IDX_HI_APPROVAL_INSTANCE on ACT_HI_APPROVAL (PROC_INST_ID_);
create index if not exists IDX_HI_APPROVAL_USER on ACT_HI_APPROVAL (USER_ID_);
create index if not exists IDX_HI_APPROVAL_FOR_USER on ACT_HI_APPROVAL (FOR_USER_ID_)
    where FOR_USER_ID_ is not null;

create table if not exists ACT_HI_UNDO (
    ID_ ${id} not null primary key,
    PROC_INST_ID_ ${id} not null,
    SEQ_ bigint,
    ACT_INST_ID_ ${id},
    KEPT_ID_ ${id}
);
create index if not exists IDX_HI_UNDO_INSTANCE on ACT_HI_UNDO (PROC_INST_ID_);

create table if not exists ACT_HI_REPLACED (
    ID_ ${id} not null primary key,
    REV_ integer,
    NAME_ varchar(255) not null,
    PROC_INST_ID_ ${id},
    EXECUTION_ID_ ${id},
    TASK_ID_ ${id},
    TEXT_ varchar(4000),
    TEXT2_ varchar(4000),
    LONG_ bigint,
    DOUBLE_ double precision,
    BYTEARRAY_ID_ ${id},
    VAR_TYPE_ varchar(100) not null,
    SEQ_ bigint
);
create index if not exists IDX_HI_REPLACED_INSTANCE on ACT_HI_REPLACED (PROC_INST_ID_);

create table if not exists ACT_HI_COPY (
    ID_ ${id} not null primary key,
    PROC_INST_ID_ ${id} not null,
    USER_ID_ varchar(255) not null,
    TIME_ ${instant} not null,
    READ_TIME_ ${instant},
    TASK_ID_ ${id},
    ACT_ID_ varchar(255),
    ACT_NAME_ varchar(255)
);
create index if not exists IDX_HI_COPY_INSTANCE on ACT_HI_COPY (PROC_INST_ID_);
create index if not exists IDX_HI_COPY_USER on ACT_HI_COPY (USER_ID_);

create table if not exists ACT_ID_USER (
    ID_ ${id} not null primary key,
    REV_ integer,
    FIRST_ varchar(255),
    LAST_ varchar(255),
    EMAIL_ varchar(255),
    PWD_ varchar(255),
    PICTURE_ID_ ${id}
);

create table if not exists ACT_ID_GROUP (
    ID_ ${id} not null primary key,
    REV_ integer,
    NAME_ varchar(255),
    TYPE_ varchar(255)
);

create table if not exists ACT_ID_MEMBERSHIP (
    USER_ID_ varchar(64) not null,
    GROUP_ID_ varchar(64) not null,
    primary key (USER_ID_, GROUP_ID_)
);
create index if not exists IDX_ID_MEMBERSHIP_GROUP on ACT_ID_MEMBERSHIP (GROUP_ID_);

create table if not exists ACT_ID_INFO (
    ID_ ${id} not null primary key,
    REV_ integer,
    USER_ID_ varchar(64),
    TYPE_ varchar(64),
    KEY_ varchar(255),
    VALUE_ varchar(255),
    PASSWORD_ ${bytes},
    PARENT_ID_ varchar(255)
);
create unique index if not exists IDX_ID_INFO_USER on ACT_ID_INFO (USER_ID_, KEY_);

create table if not exists ACT_EVT_LOG (
    LOG_NR_ bigint generated by default as identity primary key,
    TYPE_ varchar(64),
    PROC_DEF_ID_ ${id},
    PROC_INST_ID_ ${id},
    EXECUTION_ID_ ${id},
    TASK_ID_ ${id},
    TIME_STAMP_ ${instant} not null,
    USER_ID_ varchar(255),
    DATA_ ${bytes},
    LOCK_OWNER_ varchar(255),
    LOCK_TIME_ ${instant},
    IS_PROCESSED_ boolean
);
create index if not exists IDX_EVT_LOG_INSTANCE on ACT_EVT_LOG (PROC_INST_ID_);
create index if not exists IDX_EVT_LOG_TASK on ACT_EVT_LOG (TASK_ID_);
