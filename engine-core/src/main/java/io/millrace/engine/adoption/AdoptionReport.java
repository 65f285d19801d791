package io.millrace.engine.adoption;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What adopting a database would do. Its {@code toString} is a report for people. */
public interface AdoptionReport {
    /** As the database records it. */
    String activitiVersion();

    /** The zone in which stored times will be read. */
    ZoneId timeZone();

    /** Called ones included. */
    long runningInstances();

    /** By table. */
    Map<String, Long> rowCounts();

    /** The classes in stored variables that {@code addSerializablePackages} does not cover yet. */
    List<String> classesToAllow();

    /** What cannot be taken over. The adoption starts only if each is accepted. */
    List<Obstacle> obstacles();

    /** What is taken over, but will not work as it did. */
    List<String> warnings();

    /** Something that cannot be taken over. */
    record Obstacle(Kind kind, String id, String reason) {
        /** What it is, which decides what accepting it means. */
        public enum Kind {
            /** Its model cannot be read. If accepted, it stays in the tables, but cannot be started. */
            DEFINITION,
            /** A root instance. If accepted, it is ended with those that it has called, and its history is kept. */
            INSTANCE,
            /** A job that belongs to no instance. If accepted, it becomes a dead letter. */
            JOB,
            /** A view, a foreign key or duplicate rows that keep a table from being converted. It cannot be accepted. */
            SCHEMA
        }

        @Override
        public String toString() {
            return kind == Kind.SCHEMA ? reason : kind.name().toLowerCase(Locale.ROOT) + " " + id + ": " + reason;
        }
    }
}
