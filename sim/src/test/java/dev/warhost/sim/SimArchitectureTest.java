package dev.warhost.sim;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SimArchitectureTest {
    private static final JavaClasses SIM = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.warhost.sim");

    @Test
    void knowsNoFileSocketTimeOrLibrary() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.warhost.sim..",
                        "java.lang",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.nio",
                        "java.nio.charset",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "org.jspecify.annotations",
                        "")
                .check(SIM);
    }

    @Test
    void knowsNoThreadClockOrOutsideChance() {
        noClasses()
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        Thread.class,
                        Runtime.class,
                        Random.class,
                        SplittableRandom.class,
                        java.util.UUID.class,
                        java.util.Timer.class))
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "identityHashCode", Object.class)
                .check(SIM);
    }

    @Test
    void hasNoCollectionWhoseOrderIsUnspecified() {
        noClasses()
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        HashMap.class, Set.class, HashSet.class, IdentityHashMap.class, java.util.WeakHashMap.class))
                .check(SIM);
    }

    @Test
    void keepsNoFractionAndSharesNoStateBetweenBattles() {
        noFields()
                .should()
                .haveRawType(double.class)
                .orShould()
                .haveRawType(float.class)
                .orShould()
                .haveRawType(double[].class)
                .orShould()
                .haveRawType(float[].class)
                .check(SIM);
        fields().that().areStatic().should().beFinal().check(SIM);
    }

    @Test
    void packagesHaveNoCycle() {
        slices().matching("dev.warhost.(**)").should().beFreeOfCycles().check(SIM);
    }
}
