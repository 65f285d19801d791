package io.millrace.engine.internal.identity;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.millrace.engine.identity.User;
import io.millrace.persistence.row.UserRow;
import org.jspecify.annotations.Nullable;

/** Public only so that bean mappers and expressions can call its getters. */
public final class UserCopy extends EditableCopy<UserRow> implements User {
    /** Kept apart from the row, so that plain text never reaches it and a hash is never hashed again. */
    private @Nullable String newPassword;

    UserCopy(UserRow row, boolean stored) {
        super(row, stored);
    }

    @Override
    public @Nullable String getFirstName() {
        return row.firstName;
    }

    @Override
    public void setFirstName(@Nullable String firstName) {
        row.firstName = firstName;
        edits.add("FIRST_");
    }

    @Override
    public @Nullable String getLastName() {
        return row.lastName;
    }

    @Override
    public void setLastName(@Nullable String lastName) {
        row.lastName = lastName;
        edits.add("LAST_");
    }

    @Override
    public @Nullable String getEmail() {
        return row.email;
    }

    @Override
    public void setEmail(@Nullable String email) {
        row.email = email;
        edits.add("EMAIL_");
    }

    @Override
    @JsonIgnore
    public @Nullable String getPassword() {
        return newPassword != null ? newPassword : row.passwordHash;
    }

    @Override
    public void setPassword(@Nullable String password) {
        if (password == null) {
            row.passwordHash = null;
            edits.add("PWD_");
        }
        boolean isOwnHash = password != null && password.equals(row.passwordHash) && Passwords.isHash(password);
        newPassword = isOwnHash ? null : password;
    }

    @Override
    public boolean isPictureSet() {
        return row.pictureId != null;
    }

    void hashNewPassword() {
        if (newPassword != null) {
            row.passwordHash = Passwords.hash(newPassword);
            edits.add("PWD_");
            newPassword = null;
        }
    }

    @Override
    public String toString() {
        return "User[" + getId() + "]";
    }
}
