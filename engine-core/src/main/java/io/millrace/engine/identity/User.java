package io.millrace.engine.identity;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A copy of a user. Changes take effect when it is saved. */
public interface User extends Serializable {
    @Nullable
    String getId();

    /** For a user that has not been saved yet. One that is saved without an id is given one. */
    void setId(@Nullable String id);

    @Nullable
    String getFirstName();

    void setFirstName(@Nullable String firstName);

    @Nullable
    String getLastName();

    void setLastName(@Nullable String lastName);

    @Nullable
    String getEmail();

    void setEmail(@Nullable String email);

    /** The password just set or, once that is saved, its hash. JSON leaves it out. To check a login, use {@code checkPassword}. */
    @Nullable
    String getPassword();

    /** Null leaves the user without a password. Passing back the hash from {@link #getPassword} changes nothing. */
    void setPassword(@Nullable String password);

    boolean isPictureSet();
}
