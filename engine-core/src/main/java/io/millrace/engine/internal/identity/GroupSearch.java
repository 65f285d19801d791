package io.millrace.engine.internal.identity;

import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.identity.Group;
import io.millrace.engine.identity.GroupQuery;
import io.millrace.engine.identity.NativeGroupQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.persistence.row.GroupRow;
import java.util.List;

final class GroupSearch extends AbstractQuery<GroupQuery, Group, GroupRow> implements GroupQuery {
    GroupSearch(Commands commands) {
        super(commands, GroupRow.TABLE);
    }

    @Override
    public GroupQuery groupId(String groupId) {
        return where(equal("R.ID_", requireValue(groupId, "groupId")));
    }

    @Override
    public GroupQuery groupName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public GroupQuery groupNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public GroupQuery groupType(String type) {
        return where(equal("R.TYPE_", requireValue(type, "type")));
    }

    @Override
    public GroupQuery groupMember(String userId) {
        return where(within(
                "R.ID_",
                "select M.GROUP_ID_ from ACT_ID_MEMBERSHIP M where",
                equal("M.USER_ID_", requireValue(userId, "userId"))));
    }

    @Override
    public GroupQuery potentialStarter(String processDefinitionId) {
        return where(within(
                "R.ID_",
                "select L.GROUP_ID_ from ACT_RU_IDENTITYLINK L where",
                equal("L.PROC_DEF_ID_", requireValue(processDefinitionId, "processDefinitionId"))));
    }

    @Override
    public GroupQuery orderByGroupId() {
        return orderBy("R.ID_");
    }

    @Override
    public GroupQuery orderByGroupName() {
        return orderBy("R.NAME_");
    }

    @Override
    public GroupQuery orderByGroupType() {
        return orderBy("R.TYPE_");
    }

    @Override
    protected List<Group> results(CommandContext context, List<GroupRow> rows) {
        return rows.stream().<Group>map(row -> new GroupCopy(row, true)).toList();
    }

    static final class Native extends AbstractNativeQuery<NativeGroupQuery, Group> implements NativeGroupQuery {
        Native(GroupSearch ordinary) {
            super(ordinary);
        }
    }
}
