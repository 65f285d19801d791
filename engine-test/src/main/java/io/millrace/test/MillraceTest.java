package io.millrace.test;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.runtime.Clock;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test a process engine on an empty database, with the job executor off.
 *
 * <p>Instance fields, and parameters of methods that run for one test, of these types are filled in: {@link ProcessEngine}, its services and its {@link Clock},
 * {@link ProcessDriver}, {@link TestClock} and {@link StandIns}. After each test the engine's tables are emptied, and
 * the clock, the stand-ins and the authenticated user are reset. Engines are reused between tests, but two tests that
 * run at the same time never share one. Deployments store no picture, unless a configurer turns that on.
 *
 * <p>The database is H2 in memory, unless the system property {@code millrace.test.jdbcUrl} names another (with
 * {@code millrace.test.jdbcUsername} and {@code millrace.test.jdbcPassword}). Tests take turns on that one, also
 * across JVMs. If its engine tables contain data that no test has written, the test fails and nothing is deleted.
 */
@Target({ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Documented
@ExtendWith(MillraceExtension.class)
public @interface MillraceTest {
    /** Changes to the engine's configuration, in order. Tests that name the same classes share their engines. */
    Class<? extends EngineConfigurer>[] value() default {};
}
