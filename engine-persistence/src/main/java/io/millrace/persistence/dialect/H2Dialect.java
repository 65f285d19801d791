package io.millrace.persistence.dialect;

import java.io.EOFException;
import java.math.BigDecimal;
import java.net.SocketException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

final class H2Dialect implements Dialect {
    private static final int DEADLOCK = 40001;
    private static final int LOCK_TIMEOUT = 50200;
    private static final int CONCURRENT_UPDATE = 90131;
    private static final int IO_EXCEPTION = 90028;
    private static final String LOCALE_SENSITIVE_LETTERS = "IİJĮÌÍĨ";
    private static final Pattern BROKEN_STREAM = Pattern.compile("EOFException|SocketException");

    @Override
    public String name() {
        return "h2";
    }

    @Override
    public String productName() {
        return "H2";
    }

    /** The first with FOR UPDATE WAIT and SKIP LOCKED. */
    @Override
    public String oldestVersion() {
        return "2.2";
    }

    @Override
    public String urlPrefix() {
        return "jdbc:h2:";
    }

    @Override
    public Map<String, String> columnTypes() {
        return Map.of("instant", "timestamp(3) with time zone", "bytes", "binary large object");
    }

    /** A plain varchar would follow the setting IGNORECASE. */
    @Override
    public String definition(String ddl) {
        return ddl.replace("varchar(", "varchar_casesensitive(");
    }

    /**
     * Left to itself, H2 writes a commit to its file up to half a second after it has acknowledged it. The setting
     * covers commits that the application makes, but H2 forgets it whenever it reopens the file, as it does when a pool
     * has run empty. Hence the checkpoint, which finds nothing to write as long as the setting holds.
     */
    @Override
    public Durability makeCommitsDurable(Connection connection) throws SQLException {
        if (livesInConnections(connection.getMetaData().getURL())) {
            return Durability.GIVEN;
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute("set write_delay 0");
            return new Durability("checkpoint", null, H2Dialect::swapLockTimeout);
        } catch (SQLException e) {
            return new Durability(
                    null,
                    "A crash can lose the last commits, since H2's write delay could not be turned off."
                            + " Connect as an administrator, or have one open the database with ;WRITE_DELAY=0. H2 reported: "
                            + e.getMessage(),
                    H2Dialect::swapLockTimeout);
        }
    }

    private static int swapLockTimeout(Connection connection, int millis) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("select lock_timeout()")) {
            result.next();
            int former = result.getInt(1);
            statement.execute("set lock_timeout " + millis);
            return former;
        }
    }

    /** Each entry of a batch is a statement to H2, for which it takes a new snapshot. */
    @Override
    public int rowsPerInsert() {
        return 16;
    }

    /** H2 parses and plans a locking select anew each time, unless it stands inside a plain one. */
    @Override
    public Locking locking(Duration timeout) {
        return new Locking("select * from (", " for update wait " + BigDecimal.valueOf(timeout.toMillis(), 3) + ")", 0);
    }

    @Override
    public boolean isLockFailure(SQLException error) {
        int code = error.getErrorCode();
        return code == DEADLOCK || code == LOCK_TIMEOUT || code == CONCURRENT_UPDATE;
    }

    /** H2 keeps only 8 parsed statements for each connection unless told otherwise, and one command uses more. */
    @Override
    public Map<String, String> driverProperties(String url) {
        String setting = "QUERY_CACHE_SIZE";
        return url.toUpperCase(Locale.ROOT).contains(setting) ? Map.of() : Map.of(setting, "256");
    }

    @Override
    public boolean livesInConnections(String url) {
        return url.startsWith("jdbc:h2:mem:");
    }

    /**
     * H2 converts by the JVM's default locale, so the letters for which Turkish, Azeri or Lithuanian have rules of their
     * own are converted first. TRANSLATE would be shorter, but H2's DB2 mode swaps its arguments.
     */
    @Override
    public String lower(String expression) {
        String converted = expression;
        for (int index = 0; index < LOCALE_SENSITIVE_LETTERS.length(); index++) {
            char letter = LOCALE_SENSITIVE_LETTERS.charAt(index);
            converted = "replace(" + converted + ", '" + letter + "', '" + Character.toLowerCase(letter) + "')";
        }
        return "lower(" + converted + ")";
    }

    @Override
    public boolean foreignKeysLock() {
        return false;
    }

    @Override
    public boolean locksBeforeLimiting() {
        return true;
    }

    /**
     * A connection that breaks while a result is read gives a plain I/O error. If the server notices first, its error
     * can still arrive, with the cause only as text.
     */
    @Override
    public boolean isDisconnection(SQLException error) {
        return Dialect.super.isDisconnection(error)
                || error.getCause() instanceof EOFException
                || error.getCause() instanceof SocketException
                || (error.getErrorCode() == IO_EXCEPTION
                        && BROKEN_STREAM
                                .matcher(String.valueOf(error.getMessage()))
                                .find());
    }

    @Override
    public Alterations alterations() {
        return new H2Alterations();
    }

    @Override
    public boolean indexesForeignKeys() {
        return true;
    }
}
