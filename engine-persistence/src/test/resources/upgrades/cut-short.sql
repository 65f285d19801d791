create table if not exists ACT_GE_NEXT (ID_ ${id} not null primary key, TIME_ ${instant});
create index if not exists IDX_GE_NEXT_TIME on ACT_GE_NEXT (MISSING_);
