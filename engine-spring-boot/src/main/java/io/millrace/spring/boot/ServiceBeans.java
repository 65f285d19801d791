package io.millrace.spring.boot;

import io.millrace.engine.EngineServices;
import io.millrace.engine.FormService;
import io.millrace.engine.HistoryService;
import io.millrace.engine.IdentityService;
import io.millrace.engine.ManagementService;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.approval.ApprovalListener;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.spring.SpringProcessEngineConfiguration;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * The services, as proxies that find the engine at their first call. So the listeners and other beans that the engine is built from can have services injected, without a cycle.
 */
@Configuration(proxyBeanMethods = false)
class ServiceBeans {
    private final ConfigurableListableBeanFactory beans;
    private volatile @Nullable ProcessEngine engine;

    ServiceBeans(ConfigurableListableBeanFactory beans) {
        this.beans = beans;
    }

    @Bean
    @ConditionalOnMissingBean
    RepositoryService millraceRepositoryService() {
        return proxy(RepositoryService.class, ProcessEngine::getRepositoryService);
    }

    @Bean
    @ConditionalOnMissingBean
    RuntimeService millraceRuntimeService() {
        return proxy(RuntimeService.class, ProcessEngine::getRuntimeService);
    }

    @Bean
    @ConditionalOnMissingBean
    TaskService millraceTaskService() {
        return proxy(TaskService.class, ProcessEngine::getTaskService);
    }

    @Bean
    @ConditionalOnMissingBean
    HistoryService millraceHistoryService() {
        return proxy(HistoryService.class, ProcessEngine::getHistoryService);
    }

    @Bean
    @ConditionalOnMissingBean
    IdentityService millraceIdentityService() {
        return proxy(IdentityService.class, ProcessEngine::getIdentityService);
    }

    @Bean
    @ConditionalOnMissingBean
    ManagementService millraceManagementService() {
        return proxy(ManagementService.class, ProcessEngine::getManagementService);
    }

    @Bean
    @ConditionalOnMissingBean
    FormService millraceFormService() {
        return proxy(FormService.class, ProcessEngine::getFormService);
    }

    @Bean
    @ConditionalOnMissingBean
    ApprovalService millraceApprovalService() {
        return proxy(ApprovalService.class, ProcessEngine::getApprovalService);
    }

    @Bean
    SmartInitializingSingleton millraceApprovalListeners(ApprovalService approvals) {
        return () ->
                beans.getBeanProvider(ApprovalListener.class).orderedStream().forEach(approvals::addListener);
    }

    /** The proxies hide from Spring that their users need the engine, and so are to be destroyed before it. */
    @Bean
    SmartInitializingSingleton millraceShutdownOrder() {
        return () -> {
            for (String engineName : beans.getBeanNamesForType(ProcessEngine.class)) {
                for (Method getter : EngineServices.class.getMethods()) {
                    if (getter.getReturnType().isInterface()) {
                        Stream.of(beans.getBeanNamesForType(getter.getReturnType()))
                                .forEach(service -> beans.registerDependentBean(engineName, service));
                    }
                }
            }
        };
    }

    @SuppressWarnings("ReferenceEquality") // proxy.equals would call this handler again.
    private <S> S proxy(Class<S> type, Function<ProcessEngine, S> service) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> switch (method.getName()) {
                    case "equals" -> proxy == arguments[0];
                    case "hashCode" -> System.identityHashCode(proxy);
                    case "toString" -> type.getName();
                    default -> AopUtils.invokeJoinpointUsingReflection(service.apply(engine()), method, arguments);
                }));
    }

    private ProcessEngine engine() {
        ProcessEngine found = engine;
        if (found == null) {
            // A listener can call a service as the engine starts and deploys, when it is not a bean yet.
            SpringProcessEngineConfiguration configuration = beans.getBeanProvider(
                            SpringProcessEngineConfiguration.class)
                    .getIfUnique();
            found = configuration == null ? null : configuration.getProcessEngine();
            if (found == null) {
                found = beans.getBean(ProcessEngine.class);
            }
            engine = found;
        }
        return found;
    }
}
