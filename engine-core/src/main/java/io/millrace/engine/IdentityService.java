package io.millrace.engine;

import io.millrace.engine.identity.Group;
import io.millrace.engine.identity.GroupQuery;
import io.millrace.engine.identity.NativeGroupQuery;
import io.millrace.engine.identity.NativeUserQuery;
import io.millrace.engine.identity.Picture;
import io.millrace.engine.identity.User;
import io.millrace.engine.identity.UserQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The built-in directory of users and groups. Using it is optional: an assignee or a candidate is a plain string that
 * needs no entry here. What the engine takes from it is the groups that a user belongs to.
 */
public interface IdentityService {
    /** A user that is stored only by {@link #saveUser}. The id has at most 64 characters. */
    User newUser(String userId);

    /**
     * Stores a new user, or the changes to one that was read or saved before. A new password is stored salted and
     * hashed, which is slow on purpose.
     *
     * @throws MillraceException if the user is new and the id is taken
     * @throws MillraceOptimisticLockingException if the user was changed or deleted after this copy was read
     */
    void saveUser(User user);

    UserQuery createUserQuery();

    NativeUserQuery createNativeUserQuery();

    /** Removes the user's memberships, info and picture too. Tasks keep the id. An unknown id is no error. */
    void deleteUser(String userId);

    /** A group that is stored only by {@link #saveGroup}. The id has at most 64 characters. */
    Group newGroup(String groupId);

    /**
     * Stores a new group, or the changes to one that was read or saved before.
     *
     * @throws MillraceException if the group is new and the id is taken
     * @throws MillraceOptimisticLockingException if the group was changed or deleted after this copy was read
     */
    void saveGroup(Group group);

    GroupQuery createGroupQuery();

    NativeGroupQuery createNativeGroupQuery();

    /** Removes the group's memberships too. Tasks keep the id. An unknown id is no error. */
    void deleteGroup(String groupId);

    /**
     * Makes the user a member of the group.
     *
     * @throws MillraceObjectNotFoundException if either has not been saved
     * @throws MillraceException if the user is a member already
     */
    void createMembership(String userId, String groupId);

    /** It is no error if the user is not a member. */
    void deleteMembership(String userId, String groupId);

    /**
     * Whether the user exists and has this password. A password that another engine stored as plain text is accepted
     * too, and is then replaced by its hash, unless the transaction is read-only.
     */
    boolean checkPassword(@Nullable String userId, @Nullable String password);

    /** Names the user on whose behalf this thread calls any engine, until it is called with null. */
    void setAuthenticatedUserId(@Nullable String userId);

    /**
     * Replaces the picture, or removes it if null. This changes the user, so copies read earlier cannot be saved.
     *
     * @throws MillraceObjectNotFoundException if there is no such user
     */
    void setUserPicture(String userId, @Nullable Picture picture);

    /**
     * The picture, or null if the user has none.
     *
     * @throws MillraceObjectNotFoundException if there is no such user
     */
    @Nullable
    Picture getUserPicture(String userId);

    /** Keeps a value of up to 255 characters under the key. The user need not have been saved. */
    void setUserInfo(String userId, String key, @Nullable String value);

    @Nullable
    String getUserInfo(String userId, String key);

    /** The keys that have been set for the user, sorted. */
    List<String> getUserInfoKeys(String userId);

    /** It is no error if the key is not set. */
    void deleteUserInfo(String userId, String key);
}
