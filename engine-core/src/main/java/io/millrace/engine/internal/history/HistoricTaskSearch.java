package io.millrace.engine.internal.history;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Related.historicInstance;

import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.engine.history.HistoricTaskInstanceQuery;
import io.millrace.engine.history.NativeHistoricTaskInstanceQuery;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.search.TaskInfoSearch;
import io.millrace.engine.internal.snapshot.HistoricTaskSnapshot;
import io.millrace.engine.internal.snapshot.IncludedVariables;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.row.HistoricLinkRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.HistoricVariableRow;
import java.util.Date;
import org.jspecify.annotations.Nullable;

final class HistoricTaskSearch extends TaskInfoSearch<HistoricTaskInstanceQuery, HistoricTaskInstance, HistoricTaskRow>
        implements HistoricTaskInstanceQuery {
    HistoricTaskSearch(Commands commands, ValueCodec codec) {
        super(
                commands,
                HistoricTaskRow.TABLE,
                HistoricLinkRow.TABLE,
                owned -> ValueFilters.historic(codec, owned),
                new VariableLoader(codec, HistoricVariableRow.TABLE));
    }

    @Override
    public HistoricTaskInstanceQuery taskDeleteReason(String reason) {
        return where(equal("R.DELETE_REASON_", requireValue(reason, "reason")));
    }

    @Override
    public HistoricTaskInstanceQuery taskDeleteReasonLike(String pattern) {
        return where(like("R.DELETE_REASON_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricTaskInstanceQuery finished() {
        return where(present("R.END_TIME_"));
    }

    @Override
    public HistoricTaskInstanceQuery unfinished() {
        return where(absent("R.END_TIME_"));
    }

    @Override
    public HistoricTaskInstanceQuery processFinished() {
        return where(ofInstance(present("I.END_TIME_")));
    }

    @Override
    public HistoricTaskInstanceQuery processUnfinished() {
        return where(ofInstance(absent("I.END_TIME_")));
    }

    @Override
    public HistoricTaskInstanceQuery taskParentTaskId(String parentTaskId) {
        return where(equal("R.PARENT_TASK_ID_", requireValue(parentTaskId, "parentTaskId")));
    }

    @Override
    public HistoricTaskInstanceQuery taskCompletedOn(Date date) {
        return where(equal("R.END_TIME_", requireValue(date, "date")));
    }

    @Override
    public HistoricTaskInstanceQuery taskCompletedBefore(Date date) {
        return where(compare("R.END_TIME_", "<", requireValue(date, "date")));
    }

    @Override
    public HistoricTaskInstanceQuery taskCompletedAfter(Date date) {
        return where(compare("R.END_TIME_", ">", requireValue(date, "date")));
    }

    @Override
    public HistoricTaskInstanceQuery orderByHistoricActivityInstanceId() {
        return orderBy("R.ACT_INST_ID_");
    }

    @Override
    public HistoricTaskInstanceQuery orderByHistoricTaskInstanceDuration() {
        return orderBy("R.DURATION_");
    }

    @Override
    public HistoricTaskInstanceQuery orderByHistoricTaskInstanceStartTime() {
        return orderByTime(createTime(), "R.SEQ_");
    }

    @Override
    public HistoricTaskInstanceQuery orderByHistoricTaskInstanceEndTime() {
        return orderByTime("R.END_TIME_", "R.END_SEQ_");
    }

    @Override
    public HistoricTaskInstanceQuery orderByDeleteReason() {
        return orderBy("R.DELETE_REASON_");
    }

    @Override
    public HistoricTaskInstanceQuery orderByTaskCreateTime() {
        return orderByHistoricTaskInstanceStartTime();
    }

    @Override
    protected String createTime() {
        return "R.START_TIME_";
    }

    @Override
    protected Filter ofInstance(Filter condition) {
        return historicInstance(condition);
    }

    @Override
    protected @Nullable String instanceIdOf(HistoricTaskRow row) {
        return row.processInstanceId;
    }

    @Override
    protected HistoricTaskInstance result(HistoricTaskRow row, IncludedVariables local, IncludedVariables process) {
        return new HistoricTaskSnapshot(row, local, process);
    }

    static final class Native extends AbstractNativeQuery<NativeHistoricTaskInstanceQuery, HistoricTaskInstance>
            implements NativeHistoricTaskInstanceQuery {
        Native(HistoricTaskSearch ordinary) {
            super(ordinary);
        }
    }
}
