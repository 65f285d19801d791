package io.millrace.engine.internal.query;

import io.millrace.persistence.row.JobRow;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Filters on the rows that R refers to, or that refer to it. */
public final class Related {
    /** The key of R's definition, to sort by. */
    public static final String DEFINITION_KEY = "(select D.KEY_ from ACT_RE_PROCDEF D where D.ID_ = R.PROC_DEF_ID_)";

    private Related() {}

    /** R's definition D meets the condition. */
    public static Filter definition(Filter condition) {
        return Filter.within("R.PROC_DEF_ID_", "select D.ID_ from ACT_RE_PROCDEF D where", condition);
    }

    /** R's running instance I meets the condition. */
    public static Filter instance(Filter condition) {
        return Filter.within(
                "R.PROC_INST_ID_", "select I.ID_ from ACT_RU_EXECUTION I where I.PARENT_ID_ is null and", condition);
    }

    /** R's instance I in history meets the condition. */
    public static Filter historicInstance(Filter condition) {
        return Filter.within("R.PROC_INST_ID_", "select I.ID_ from ACT_HI_PROCINST I where", condition);
    }

    /** R's instance has a job whose last attempt failed, in any of the job tables. */
    public static Filter failedJob() {
        return Filter.sql(Arrays.stream(JobRow.State.values())
                .map(state -> "select J.PROCESS_INSTANCE_ID_ from " + state.table.name() + " J where " + failed("J"))
                .collect(Collectors.joining(
                        " union all ", "R.PROC_INST_ID_ in (select U.PROCESS_INSTANCE_ID_ from (", ") U)")));
    }

    /** An exception need not have a message, so its stack trace counts too. */
    public static String failed(String jobAlias) {
        return "(" + jobAlias + ".EXCEPTION_MSG_ is not null or " + jobAlias + ".EXCEPTION_STACK_ID_ is not null)";
    }
}
