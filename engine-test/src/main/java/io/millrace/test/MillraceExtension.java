package io.millrace.test;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Lends a test an engine, from before its first {@code BeforeEach} method until after its last {@code AfterEach}. */
final class MillraceExtension implements BeforeEachCallback, ParameterResolver {
    private static final Namespace NAMESPACE = Namespace.create(MillraceExtension.class);

    @Override
    public void beforeEach(ExtensionContext test) throws IllegalAccessException {
        TestSession session = sessionOf(test);
        if (List.of(test.getRequiredTestMethod().getParameterTypes()).contains(TestClock.class)) {
            session.clock(); // Stops it before the deployment and the BeforeEach methods set any timer.
        }
        for (Object instance : test.getRequiredTestInstances().getAllInstances()) {
            for (Field field : ReflectionSupport.findFields(
                    instance.getClass(), MillraceExtension::isInjectable, HierarchyTraversalMode.TOP_DOWN)) {
                field.setAccessible(true);
                field.set(instance, Injectables.of(field.getType(), session));
            }
        }
        AnnotatedDeployments.deploy(test, session.engine().getRepositoryService());
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getTestMethod().isPresent()
                && Injectables.includes(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
        return Injectables.of(parameter.getParameter().getType(), sessionOf(test));
    }

    /** JUnit closes what is in a store when its context ends: the session with the test, the others with the run. */
    private static TestSession sessionOf(ExtensionContext test) {
        ExtensionContext.Store run = test.getRoot().getStore(NAMESPACE);
        Coverage coverage =
                getOrCreate(run, Coverage.class, Coverage.class, () -> new Coverage(test::getConfigurationParameter));
        EnginePool pool = getOrCreate(run, EnginePool.class, EnginePool.class, EnginePool::new);
        return getOrCreate(
                test.getStore(NAMESPACE),
                test.getUniqueId(),
                TestSession.class,
                () -> new TestSession(pool.lend(configurers(test)), coverage));
    }

    @SuppressWarnings("deprecation") // JUnit 6 deprecates getOrComputeIfAbsent, and JUnit 5 has no computeIfAbsent.
    private static <V> V getOrCreate(ExtensionContext.Store store, Object key, Class<V> type, Supplier<V> factory) {
        return requireNonNull(store.getOrComputeIfAbsent(key, _ -> factory.get(), type));
    }

    private static List<Class<? extends EngineConfigurer>> configurers(ExtensionContext test) {
        return List.of(TestClasses.around(test)
                .flatMap(type -> AnnotationSupport.findAnnotation(type, MillraceTest.class).stream())
                .findFirst()
                .orElseThrow()
                .value());
    }

    private static boolean isInjectable(Field field) {
        return Injectables.includes(field.getType())
                && (field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0;
    }
}
