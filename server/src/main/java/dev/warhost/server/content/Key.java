package dev.warhost.server.content;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What the JSON Schema, and so an author's editor, says about one key of the {@link ScenarioFormat}. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
@interface Key {
    String doc();

    /** For a key that Java does not allow as the name of a field. */
    String name() default "";

    boolean required() default false;

    /** As it would be written in YAML. Empty when there is none, or when it depends on other keys. */
    String byDefault() default "";

    /** Of a number, or of how many entries a list or mapping has; as is {@link #max}. */
    double min() default Double.NEGATIVE_INFINITY;

    double max() default Double.POSITIVE_INFINITY;

    /** Other types that the value may have. */
    Class<?>[] or() default {};
}
