package io.millrace.spring;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceException;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.repository.DeploymentBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;

/** The files that are deployed at start, under names that do not depend on where the application is installed. */
final class AutoDeployment {
    /** Finds the last folder of a location that has no wildcard. */
    private static final Pattern FIXED_FOLDER =
            Pattern.compile("^(?:[a-z]+\\*?:)?/*(?:[^*?{/]+/)*?([^*?{/]+/)?(?:[^/]*[*?{].*|[^/]*)$");

    private static final Pattern ARCHIVE = Pattern.compile("(?i).*\\.(zip|bar)");

    String name = "SpringAutoDeployment";

    @Nullable
    String tenantId;

    List<Resource> resources = List.of();
    List<String> locations = List.of();

    /** Deploys nothing if there are no files, or the same as last time. */
    void deploy(RepositoryService repository, ResourcePatternResolver resolver) {
        try {
            Map<String, Resource> files = find(resolver);
            if (!files.isEmpty()) {
                DeploymentBuilder deployment = repository
                        .createDeployment()
                        .name(name)
                        .tenantId(tenantId)
                        .enableDuplicateFiltering();
                for (Map.Entry<String, Resource> file : files.entrySet()) {
                    add(deployment, file.getKey(), file.getValue());
                }
                deployment.deploy();
            }
        } catch (IOException e) {
            throw new MillraceException("Cannot read the files to deploy: " + e.getMessage(), e);
        }
    }

    private Map<String, Resource> find(ResourcePatternResolver resolver) throws IOException {
        Map<String, Resource> files = new TreeMap<>();
        for (Resource resource : resources) {
            put(files, resource instanceof ClassPathResource onPath ? onPath.getPath() : fileName(resource), resource);
        }
        for (String location : locations) {
            String folder = FIXED_FOLDER
                    .matcher(location)
                    .results()
                    .findFirst()
                    .map(match -> match.group(1))
                    .orElse("");
            for (Resource resource : resolver.getResources(location)) {
                // A folder exists and is not readable. A missing file is kept, so that reading it fails by name.
                if ((resource.isReadable() || !resource.exists())
                        && !fileName(resource).startsWith(".")) {
                    put(files, nameFrom(folder, resource), resource);
                }
            }
        }
        return files;
    }

    /** The path from the location's last fixed folder on, such as {@code processes/hr/leave.bpmn}. */
    private static String nameFrom(String folder, Resource resource) throws IOException {
        String path = resource.getURI().getSchemeSpecificPart();
        int start = path.lastIndexOf("/" + folder);
        return path.substring((start >= 0 ? start : path.lastIndexOf('/')) + 1);
    }

    private static String fileName(Resource resource) {
        return requireNonNullElse(resource.getFilename(), resource.getDescription());
    }

    private static void put(Map<String, Resource> files, String name, Resource resource) throws IOException {
        Resource namesake = files.putIfAbsent(name, resource);
        if (namesake != null && !Arrays.equals(namesake.getContentAsByteArray(), resource.getContentAsByteArray())) {
            throw new MillraceException("Two different files would be deployed as '" + name + "': "
                    + namesake.getDescription() + " and " + resource.getDescription() + ". Rename or remove one");
        }
    }

    private static void add(DeploymentBuilder deployment, String name, Resource resource) throws IOException {
        try (InputStream content = resource.getInputStream()) {
            if (ARCHIVE.matcher(name).matches()) {
                deployment.addZipArchive(content);
            } else {
                deployment.addInputStream(name, content);
            }
        }
    }
}
