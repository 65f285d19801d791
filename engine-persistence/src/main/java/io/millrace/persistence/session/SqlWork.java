package io.millrace.persistence.session;

import java.sql.SQLException;

@FunctionalInterface
interface SqlWork<T> {
    T run() throws SQLException;
}
