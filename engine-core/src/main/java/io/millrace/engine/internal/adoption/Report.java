package io.millrace.engine.internal.adoption;

import io.millrace.engine.adoption.AdoptionReport;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a survey has found. */
record Report(
        String activitiVersion,
        ZoneId timeZone,
        long runningInstances,
        Map<String, Long> rowCounts,
        List<String> classesToAllow,
        List<Obstacle> obstacles,
        List<String> warnings)
        implements AdoptionReport {
    Report {
        rowCounts = Collections.unmodifiableMap(new TreeMap<>(rowCounts));
        classesToAllow = List.copyOf(classesToAllow);
        obstacles = List.copyOf(obstacles);
        warnings = List.copyOf(warnings);
    }

    @Override
    public String toString() {
        List<String> counts = rowCounts.entrySet().stream()
                .filter(table -> table.getValue() > 0)
                .map(table -> table.getKey() + " " + table.getValue())
                .toList();
        return "A database of Activiti " + activitiVersion + " with " + runningInstances
                + " running instances. Its times are taken to be in " + timeZone + "."
                + section("Rows", counts)
                + section("Classes to allow with addSerializablePackages", classesToAllow)
                + section("Cannot be taken over", obstacles)
                + section("Warnings", warnings);
    }

    private static String section(String title, List<?> lines) {
        return "\n" + title + ":"
                + (lines.isEmpty()
                        ? " none"
                        : lines.stream().map(line -> "\n  " + line).collect(Collectors.joining()));
    }
}
