package io.millrace.engine.internal.identity;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_DELETED;
import static io.millrace.engine.delegate.event.MillraceEventType.MEMBERSHIPS_DELETED;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.IdentityService;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.identity.Group;
import io.millrace.engine.identity.GroupQuery;
import io.millrace.engine.identity.NativeGroupQuery;
import io.millrace.engine.identity.NativeUserQuery;
import io.millrace.engine.identity.Picture;
import io.millrace.engine.identity.User;
import io.millrace.engine.identity.UserQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.persistence.Sql;
import io.millrace.persistence.StorableText;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.GroupRow;
import io.millrace.persistence.row.UserRow;
import java.sql.Connection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The built-in directory, in the {@code ACT_ID_} tables. */
public final class IdentityServiceImpl implements IdentityService {
    private static final String USER_ID = "The user id";
    private static final String GROUP_ID = "The group id";

    private final Commands commands;

    public IdentityServiceImpl(Commands commands) {
        this.commands = commands;
    }

    @Override
    public User newUser(String userId) {
        UserRow row = new UserRow();
        row.id = required(userId, USER_ID);
        return new UserCopy(row, false);
    }

    @Override
    public void saveUser(User user) {
        if (!(required(user, "The user") instanceof UserCopy copy)) {
            throw foreign(user, "newUser()");
        }
        copy.hashNewPassword(); // Slow, so it is done before a connection is taken.
        copy.save(commands, UserRow.TABLE);
    }

    @Override
    public UserQuery createUserQuery() {
        return new UserSearch(commands);
    }

    @Override
    public NativeUserQuery createNativeUserQuery() {
        return new UserSearch.Native(new UserSearch(commands));
    }

    @Override
    public void deleteUser(String userId) {
        required(userId, USER_ID);
        commands.run("delete user", context -> {
            lock(context, UserRow.TABLE, userId).ifPresent(user -> {
                Pictures.replace(context, user, null);
                context.work().delete(user);
                IdentityEvents.entity(context, ENTITY_DELETED, user);
            });
            Memberships.removeUser(context, userId);
            new UserInfo(context, userId).deleteAll();
        });
    }

    @Override
    public Group newGroup(String groupId) {
        GroupRow row = new GroupRow();
        row.id = required(groupId, GROUP_ID);
        return new GroupCopy(row, false);
    }

    @Override
    public void saveGroup(Group group) {
        if (!(required(group, "The group") instanceof GroupCopy copy)) {
            throw foreign(group, "newGroup()");
        }
        copy.save(commands, GroupRow.TABLE);
    }

    @Override
    public GroupQuery createGroupQuery() {
        return new GroupSearch(commands);
    }

    @Override
    public NativeGroupQuery createNativeGroupQuery() {
        return new GroupSearch.Native(new GroupSearch(commands));
    }

    @Override
    public void deleteGroup(String groupId) {
        required(groupId, GROUP_ID);
        commands.run("delete group", context -> {
            lock(context, GroupRow.TABLE, groupId).ifPresent(group -> {
                context.work().delete(group);
                IdentityEvents.membership(context, MEMBERSHIPS_DELETED, null, groupId);
                IdentityEvents.entity(context, ENTITY_DELETED, group);
            });
            Memberships.removeGroup(context, groupId);
        });
    }

    @Override
    public void createMembership(String userId, String groupId) {
        required(userId, USER_ID);
        required(groupId, GROUP_ID);
        commands.run(
                "create membership",
                context -> Memberships.add(
                        context,
                        lock(context, UserRow.TABLE, userId).orElseThrow(() -> unknownUser(userId)),
                        lock(context, GroupRow.TABLE, groupId).orElseThrow(() -> unknownGroup(groupId))));
    }

    @Override
    public void deleteMembership(String userId, String groupId) {
        required(userId, USER_ID);
        required(groupId, GROUP_ID);
        commands.run("delete membership", context -> Memberships.remove(context, userId, groupId));
    }

    @Override
    public boolean checkPassword(@Nullable String userId, @Nullable String password) {
        // This comes straight from a login form, and an id that cannot be stored is just one that nobody has.
        if (userId == null || password == null || !StorableText.accepts(userId)) {
            return false;
        }
        User user = createUserQuery().userId(userId).singleResult();
        String storedPassword = user == null ? null : user.getPassword();
        boolean matches = Passwords.matches(password, storedPassword);
        if (matches && storedPassword != null && !Passwords.isHash(storedPassword)) {
            hashPlainPassword(userId, password);
        }
        return matches;
    }

    /** Retains the user's revision, since the password is the same and the caller's copy can still be saved. */
    private void hashPlainPassword(String userId, String password) {
        Sql update = Sql.of(
                "update ACT_ID_USER set PWD_ = ? where ID_ = ? and PWD_ = ?",
                Passwords.hash(password),
                userId,
                password);
        commands.run("hash password", context -> {
            if (!context.onConnection(Connection::isReadOnly)) {
                context.work().execute(update);
            }
        });
    }

    @Override
    public void setAuthenticatedUserId(@Nullable String userId) {
        Authentication.setAuthenticatedUserId(userId);
    }

    @Override
    public void setUserPicture(String userId, @Nullable Picture picture) {
        required(userId, USER_ID);
        commands.run(
                "set user picture",
                context -> Pictures.replace(
                        context, lock(context, UserRow.TABLE, userId).orElseThrow(() -> unknownUser(userId)), picture));
    }

    @Override
    public @Nullable Picture getUserPicture(String userId) {
        required(userId, USER_ID);
        return commands.find("get user picture", context -> {
            if (context.query(UserRow.TABLE.selectById(userId), UserRow.TABLE).isEmpty()) {
                throw unknownUser(userId);
            }
            return Pictures.of(context, userId);
        });
    }

    @Override
    public void setUserInfo(String userId, String key, @Nullable String value) {
        commands.run("set user info", context -> new UserInfo(context, userId).set(key, value));
    }

    @Override
    public @Nullable String getUserInfo(String userId, String key) {
        return commands.find("get user info", context -> new UserInfo(context, userId).get(key));
    }

    @Override
    public List<String> getUserInfoKeys(String userId) {
        return commands.call("get user info keys", context -> new UserInfo(context, userId).keys());
    }

    @Override
    public void deleteUserInfo(String userId, String key) {
        commands.run("delete user info", context -> new UserInfo(context, userId).delete(key));
    }

    private static <R extends Row> Optional<R> lock(CommandContext context, Table<R> table, String id) {
        return Optional.ofNullable(context.work().lock(table, table.selectById(id)));
    }

    private static MillraceException unknownUser(String userId) {
        return new MillraceObjectNotFoundException(
                "There is no user '" + userId + "'. Save the user first", User.class);
    }

    private static MillraceException unknownGroup(String groupId) {
        return new MillraceObjectNotFoundException(
                "There is no group '" + groupId + "'. Save the group first", Group.class);
    }

    private static MillraceException foreign(Object copy, String factory) {
        return new MillraceIllegalArgumentException(
                "Cannot save a " + copy.getClass().getName() + ". Pass what " + factory + " or a query returned");
    }
}
