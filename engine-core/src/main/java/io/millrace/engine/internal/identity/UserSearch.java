package io.millrace.engine.internal.identity;

import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.identity.NativeUserQuery;
import io.millrace.engine.identity.User;
import io.millrace.engine.identity.UserQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.persistence.row.UserRow;
import java.util.List;

final class UserSearch extends AbstractQuery<UserQuery, User, UserRow> implements UserQuery {
    UserSearch(Commands commands) {
        super(commands, UserRow.TABLE);
    }

    @Override
    public UserQuery userId(String userId) {
        return where(equal("R.ID_", requireValue(userId, "userId")));
    }

    @Override
    public UserQuery userFirstName(String firstName) {
        return where(equal("R.FIRST_", requireValue(firstName, "firstName")));
    }

    @Override
    public UserQuery userFirstNameLike(String pattern) {
        return where(like("R.FIRST_", requireValue(pattern, "pattern")));
    }

    @Override
    public UserQuery userLastName(String lastName) {
        return where(equal("R.LAST_", requireValue(lastName, "lastName")));
    }

    @Override
    public UserQuery userLastNameLike(String pattern) {
        return where(like("R.LAST_", requireValue(pattern, "pattern")));
    }

    @Override
    public UserQuery userFullNameLike(String pattern) {
        return where(like("R.FIRST_", requireValue(pattern, "pattern")).or(like("R.LAST_", pattern)));
    }

    @Override
    public UserQuery userEmail(String email) {
        return where(equal("R.EMAIL_", requireValue(email, "email")));
    }

    @Override
    public UserQuery userEmailLike(String pattern) {
        return where(like("R.EMAIL_", requireValue(pattern, "pattern")));
    }

    @Override
    public UserQuery memberOfGroup(String groupId) {
        return where(within(
                "R.ID_",
                "select M.USER_ID_ from ACT_ID_MEMBERSHIP M where",
                equal("M.GROUP_ID_", requireValue(groupId, "groupId"))));
    }

    @Override
    public UserQuery potentialStarter(String processDefinitionId) {
        return where(within(
                "R.ID_",
                "select L.USER_ID_ from ACT_RU_IDENTITYLINK L where",
                equal("L.PROC_DEF_ID_", requireValue(processDefinitionId, "processDefinitionId"))));
    }

    @Override
    public UserQuery orderByUserId() {
        return orderBy("R.ID_");
    }

    @Override
    public UserQuery orderByUserFirstName() {
        return orderBy("R.FIRST_");
    }

    @Override
    public UserQuery orderByUserLastName() {
        return orderBy("R.LAST_");
    }

    @Override
    public UserQuery orderByUserEmail() {
        return orderBy("R.EMAIL_");
    }

    @Override
    protected List<User> results(CommandContext context, List<UserRow> rows) {
        return rows.stream().<User>map(row -> new UserCopy(row, true)).toList();
    }

    static final class Native extends AbstractNativeQuery<NativeUserQuery, User> implements NativeUserQuery {
        Native(UserSearch ordinary) {
            super(ordinary);
        }
    }
}
