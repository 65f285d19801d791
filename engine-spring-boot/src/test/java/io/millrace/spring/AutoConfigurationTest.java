package io.millrace.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.converter.BpmnXMLConverter;
import io.millrace.engine.EngineServices;
import io.millrace.engine.ManagementService;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.ProcessEngineLifecycleListener;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.adoption.AdoptionOptions;
import io.millrace.engine.approval.ApprovalListener;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Directory;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.id.IdGenerator;
import io.millrace.engine.id.StrongUuidGenerator;
import io.millrace.spring.boot.MillraceAutoConfiguration;
import io.millrace.spring.boot.ProcessEngineConfigurationConfigurer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.PlatformTransactionManager;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class AutoConfigurationTest {
    private final HikariDataSource pool = Databases.inMemory();
    private final ApplicationContextRunner runner = new ApplicationContextRunner()
            .withConfiguration(AutoConfigurations.of(MillraceAutoConfiguration.class))
            .withBean(DataSource.class, () -> new TransactionAwareDataSourceProxy(pool))
            .withBean(PlatformTransactionManager.class, () -> new DataSourceTransactionManager(pool));

    @TempDir
    Path folder;

    @AfterEach
    void closePool() {
        pool.close();
    }

    @Test
    void theSameFilesMakeNoNewVersionWhereverTheyAre() throws IOException {
        String file = "processes/人事 HR/请假.bpmn";
        Path jar = jar("a.jar", file, model("leave", "review"));
        assertThat(versionsAfterStartWith(jar)).containsExactly("leave 1 " + file, "order 1 processes/order.bpmn");
        assertThat(versionsAfterStartWith(jar("elsewhere.jar", file, model("leave", "review"))))
                .hasSize(2);
        assertThat(versionsAfterStartWith(jar("changed.jar", file, model("leave", "check"))))
                .contains("leave 2 " + file);
    }

    @Test
    void filesOnDiskAreDeployedWithoutHiddenOnes() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("my models/hr")).resolve("leave.bpmn"),
                model("leave", "review"));
        Files.writeString(folder.resolve("my models/.gitkeep"), "");
        jar("my models/more.zip", "trip.bpmn", model("trip", "review"));
        runner.withPropertyValues(
                        "millrace.deployment.locations=file:" + folder + "/my models/**",
                        "millrace.deployment.tenant-id=acme",
                        "millrace.deployment.name=mine")
                .run(context -> {
                    RepositoryService repository = context.getBean(RepositoryService.class);
                    String id = repository
                            .createDeploymentQuery()
                            .deploymentTenantId("acme")
                            .deploymentName("mine")
                            .singleResult()
                            .getId();
                    assertThat(repository.getDeploymentResourceNames(id))
                            .contains("my models/hr/leave.bpmn", "trip.bpmn")
                            .noneMatch(name -> name.contains("gitkeep"));
                });
    }

    @Test
    void twoDifferentFilesOfOneNameAreRefused() throws IOException {
        try (URLClassLoader loader = loaderOf(jar("a.jar", "processes/order.bpmn", model("other", "review")))) {
            runner.withClassLoader(loader)
                    .run(context -> assertThat(context)
                            .getFailure()
                            .rootCause()
                            .hasMessageContainingAll("'processes/order.bpmn'", "a.jar"));
        }
    }

    @Test
    void aMissingFileIsNamed() {
        runner.withPropertyValues("millrace.deployment.locations=classpath:processes/absent.bpmn")
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageContaining("absent.bpmn"));
    }

    @Test
    void propertiesReachTheEngine() {
        runner.withPropertyValues(
                        "millrace.history-level=full",
                        "millrace.database-table-prefix=HR_",
                        "millrace.time-zone=Asia/Shanghai",
                        "millrace.event-log=true",
                        "millrace.limits.variable-size=1KB",
                        "millrace.deployment.locations=",
                        "millrace.async-executor-activate=false",
                        "millrace.async-executor.attempts=7")
                .run(context -> {
                    ProcessEngineConfiguration configuration =
                            context.getBean(ProcessEngine.class).getProcessEngineConfiguration();
                    assertThat(configuration.getHistoryLevel()).isEqualTo(HistoryLevel.FULL);
                    assertThat(configuration.getClock().getCurrentTimeZone().getID())
                            .isEqualTo("Asia/Shanghai");
                    assertThat(context.getBean(RepositoryService.class)
                                    .createDeploymentQuery()
                                    .count())
                            .isZero();
                    context.getBean(RepositoryService.class)
                            .createDeployment()
                            .addBpmnModel(
                                    "p.bpmn",
                                    BpmnBuilder.process("p")
                                            .startEvent("start")
                                            .userTask("review", task -> task.async())
                                            .build())
                            .deploy();
                    RuntimeService runtime = context.getBean(RuntimeService.class);
                    String id = runtime.startProcessInstanceByKey("p").getId();
                    assertThat(context.getBean(ManagementService.class)
                                    .createJobQuery()
                                    .singleResult()
                                    .getRetries())
                            .isEqualTo(7);
                    assertThat(new JdbcTemplate(pool)
                                    .queryForObject("select count(*) from HR_ACT_EVT_LOG", Integer.class))
                            .isPositive();
                    assertThatThrownBy(() -> runtime.setVariable(id, "big", new byte[2000]))
                            .hasMessageContaining("too large");
                });
    }

    @Test
    void anAdoptionHasItsProperties() {
        runner.withPropertyValues("millrace.adoption.time-zone=Asia/Tokyo", "millrace.adoption.accepted=7,a:1:4")
                .run(context -> {
                    AdoptionOptions options = context.getBean(SpringProcessEngineConfiguration.class)
                            .getAdoptionOptions();
                    assertThat(options.timeZone()).contains(ZoneId.of("Asia/Tokyo"));
                    assertThat(options.accepted()).containsOnly("7", "a:1:4");
                });
    }

    @Test
    void aDryRunStartsNoEngine() {
        runner.withPropertyValues("millrace.adoption.dry-run=true")
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageContaining("nothing to adopt"));
    }

    @Test
    void aMisspeltPropertyIsRefused() {
        runner.withPropertyValues("millrace.histroy-level=full")
                .run(context ->
                        assertThat(context).getFailure().rootCause().hasMessageContaining("millrace.histroy-level"));
    }

    @Test
    void everyPropertyIsDescribedForIdes() throws IOException {
        List<JsonNode> ours = new ArrayList<>();
        for (URL file : Collections.list(
                getClass().getClassLoader().getResources("META-INF/spring-configuration-metadata.json"))) {
            try (InputStream json = file.openStream()) {
                new ObjectMapper().readTree(json).path("properties").forEach(ours::add);
            }
        }
        ours.removeIf(property -> !property.path("name").asString().startsWith("millrace."));
        assertThat(ours)
                .allMatch(property -> property.has("description"))
                .extracting(property -> property.path("name").asString())
                .contains("millrace.history-level", "millrace.limits.lock-wait");
    }

    @Test
    void expressionsReachOnlyTheExposedBeans() {
        runner.withBean("ledger", Ledger.class, () -> item -> {})
                .withBean("secret", String.class, () -> "hidden")
                .withPropertyValues("millrace.exposed-beans=ledger")
                .run(context -> {
                    RuntimeService runtime = context.getBean(RuntimeService.class);
                    String id = runtime.startProcessInstanceByKey("order", Map.of("item", "pen"))
                            .getId();
                    assertThatThrownBy(() -> runtime.evaluateExpression(id, "${secret}"))
                            .hasMessageContaining("secret");
                });
    }

    static class Counting implements MillraceEventListener {
        final List<Long> counts = new ArrayList<>();
        private final RepositoryService repository;

        Counting(RepositoryService repository) {
            this.repository = repository;
        }

        @Override
        public void onEvent(MillraceEvent event) {
            counts.add(repository.createDeploymentQuery().count());
        }

        @Override
        public Set<MillraceEventType> getTypes() {
            return Set.of(MillraceEventType.ENTITY_INITIALIZED);
        }
    }

    @Configuration(proxyBeanMethods = false)
    static class Extended {
        final List<MillraceEventType> heard = new ArrayList<>();

        @Bean
        Counting counting(RepositoryService repository) {
            return new Counting(repository);
        }

        @Bean
        MillraceEventListener typed() {
            return event -> heard.add(event.getType());
        }

        @Bean
        IdGenerator ids() {
            return new StrongUuidGenerator();
        }

        @Bean
        ProcessEngineConfigurationConfigurer configurer(@Qualifier("typed") MillraceEventListener typed) {
            return configuration -> configuration.setTypedEventListeners(Map.of("ENGINE_CREATED", List.of(typed)));
        }
    }

    @Test
    void beansExtendTheEngineAndMayNeedItsServices() {
        runner.withUserConfiguration(Extended.class).run(context -> {
            assertThat(context.getBean(Counting.class).counts)
                    .as("for the definition and the deployment")
                    .containsExactly(1L, 1L);
            assertThat(context.getBean(Extended.class).heard).containsExactly(MillraceEventType.ENGINE_CREATED);
            assertThat(context.getBean(RepositoryService.class)
                            .createDeploymentQuery()
                            .singleResult()
                            .getId())
                    .hasSize(36);
        });
    }

    @Configuration(proxyBeanMethods = false)
    static class FirstAndLast {
        final List<Object> seen = new ArrayList<>();

        @Bean
        DisposableBean user(RepositoryService repository) {
            return () -> seen.add(
                    "destroyed with " + repository.createDeploymentQuery().count());
        }

        @Bean
        MillraceEventListener listener(RepositoryService repository) {
            return event -> {
                if (event.getType() == MillraceEventType.ENGINE_CREATED) {
                    seen.add(
                            "created with " + repository.createDeploymentQuery().count());
                }
            };
        }

        @Bean
        ProcessEngineConfigurationConfigurer configurer() {
            return configuration ->
                    configuration.setProcessEngineLifecycleListener(new ProcessEngineLifecycleListener() {
                        @Override
                        public void onProcessEngineBuilt(ProcessEngine engine) {
                            seen.add("built");
                        }

                        @Override
                        public void onProcessEngineClosed(ProcessEngine engine) {
                            seen.add("closed");
                        }
                    });
        }
    }

    @Test
    void theServicesWorkFromTheFirstEventUntilTheirUsersAreDestroyed() {
        AtomicReference<FirstAndLast> beans = new AtomicReference<>();
        runner.withUserConfiguration(FirstAndLast.class).run(context -> beans.set(context.getBean(FirstAndLast.class)));
        assertThat(beans.get().seen).containsExactly("built", "created with 0", "destroyed with 1", "closed");
    }

    static class Witness implements InitializingBean, DisposableBean {
        final List<Boolean> executorActive = new ArrayList<>();
        private final ProcessEngine engine;

        Witness(ProcessEngine engine) {
            this.engine = engine;
        }

        @Override
        public void afterPropertiesSet() {
            look();
        }

        @Override
        public void destroy() {
            look();
        }

        void look() {
            executorActive.add(
                    engine.getProcessEngineConfiguration().getAsyncExecutor().isActive());
        }
    }

    @Test
    void theExecutorRunsOnlyWhileAllBeansAreThere() {
        AtomicReference<Witness> witness = new AtomicReference<>();
        runner.withBean(Witness.class).run(context -> {
            witness.set(context.getBean(Witness.class));
            witness.get().look();
        });
        assertThat(witness.get().executorActive).containsExactly(false, true, false);
    }

    @Test
    void itBacksOffForAnEngineOfTheApplicationsOwn() {
        runner.withBean(
                        ProcessEngine.class,
                        () -> ProcessEngineConfiguration.createStandaloneInMemProcessEngineConfiguration()
                                .buildProcessEngine())
                .run(context -> {
                    assertThat(context)
                            .hasSingleBean(ProcessEngine.class)
                            .doesNotHaveBean(SpringProcessEngineConfiguration.class);
                    assertThat(context.getBean(RepositoryService.class)
                                    .createDeploymentQuery()
                                    .count())
                            .isZero();
                });
    }

    @Test
    void everyServiceIsABean() {
        runner.run(context -> assertThat(EngineServices.class.getMethods())
                .allSatisfy(getter -> assertThat(context).hasSingleBean(getter.getReturnType())));
    }

    static class EveryoneIsAClerk implements Directory {
        @Override
        public Collection<String> groupsOf(String userId, String tenantId) {
            return List.of("clerks");
        }

        @Override
        public Collection<String> membersOf(String groupId, String tenantId) {
            return List.of();
        }

        @Override
        public String managerOf(String userId, String tenantId) {
            return null;
        }
    }

    @Test
    void aDirectoryAndApprovalListenersArePickedUp() {
        List<TimelineEntry> heard = new ArrayList<>();
        runner.withBean(EveryoneIsAClerk.class)
                .withBean(ApprovalListener.class, () -> heard::add)
                .run(context -> {
                    context.getBean(RepositoryService.class)
                            .createDeployment()
                            .addBpmnModel(
                                    "p.bpmn",
                                    BpmnBuilder.process("p")
                                            .startEvent("start")
                                            .userTask("review", task -> task.candidateGroups("clerks"))
                                            .build())
                            .deploy();
                    context.getBean(RuntimeService.class).startProcessInstanceByKey("p");
                    String taskId = context.getBean(TaskService.class)
                            .createTaskQuery()
                            .taskCandidateUser("ann")
                            .singleResult()
                            .getId();
                    context.getBean(ApprovalService.class)
                            .as("ann")
                            .onTask(taskId)
                            .approve();
                    assertThat(heard).isNotEmpty();
                });
    }

    @Test
    void itCanBeTurnedOff() {
        runner.withPropertyValues("millrace.enabled=false")
                .run(context ->
                        assertThat(context).doesNotHaveBean(ProcessEngine.class).doesNotHaveBean(TaskService.class));
    }

    @Test
    void severalDataSourcesNeedAChoice() {
        runner.withBean("second", DataSource.class, Databases::inMemory)
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageContaining("@Primary"));
    }

    @Test
    void itNeedsNoActuator() {
        runner.withClassLoader(new FilteredClassLoader(
                        "org.springframework.boot.actuate", "org.springframework.boot.health", "io.micrometer.core"))
                .run(context -> assertThat(context)
                        .hasSingleBean(ProcessEngine.class)
                        .doesNotHaveBean("millraceHealthIndicator"));
    }

    private List<String> versionsAfterStartWith(Path jar) throws IOException {
        List<String> versions = new ArrayList<>();
        try (URLClassLoader loader = loaderOf(jar)) {
            runner.withClassLoader(loader)
                    .run(context -> context.getBean(RepositoryService.class)
                            .createProcessDefinitionQuery()
                            .list()
                            .forEach(each -> versions.add(
                                    each.getKey() + " " + each.getVersion() + " " + each.getResourceName())));
        }
        return versions.stream().sorted().toList();
    }

    private URLClassLoader loaderOf(Path jar) throws IOException {
        return new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
    }

    private Path jar(String name, String file, String content) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.putNextEntry(new ZipEntry("processes/"));
            zip.putNextEntry(new ZipEntry(file));
            zip.write(content.getBytes(UTF_8));
        }
        return folder.resolve(name);
    }

    private static String model(String key, String taskId) {
        return new String(
                new BpmnXMLConverter()
                        .convertToXML(BpmnBuilder.process(key)
                                .startEvent("start")
                                .userTask(taskId)
                                .build()),
                UTF_8);
    }
}
