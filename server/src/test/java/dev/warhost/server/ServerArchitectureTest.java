package dev.warhost.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ServerArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.warhost");

    @Test
    void modulesDependOneWay() {
        noClasses()
                .that()
                .resideInAPackage("dev.warhost.protocol..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.warhost.sim..", "dev.warhost.server..", "io.netty..")
                .check(ALL);
        noClasses()
                .that()
                .resideInAPackage("dev.warhost.sim..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.warhost.protocol..", "dev.warhost.server..")
                .check(ALL);
    }

    @Test
    void packagesHaveNoCycleAndGoByConcept() {
        slices().matching("dev.warhost.(**)").should().beFreeOfCycles().check(ALL);
        noClasses()
                .should()
                .resideInAnyPackage("..util..", "..model..", "..impl..", "..manager..")
                .check(ALL);
    }

    @Test
    void onlyTheClusterKnowsPekko() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..server.cluster..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.pekko..", "scala..", "com.typesafe..")
                .check(ALL);
    }

    @Test
    void onlyTheDatabaseKnowsJdbc() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..server.database..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.sql..", "javax.sql..", "org.postgresql..", "com.zaxxer.hikari..", "org.flywaydb..")
                .check(ALL);
    }

    @Test
    void eventLoopsNeverTouchTheSimulation() {
        noClasses()
                .that()
                .resideInAnyPackage("..server.socket..", "..server.http..", "..server.net..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.warhost.sim..")
                .check(ALL);
    }

    @Test
    void tickThreadsNeverTouchASocketOrADisk() {
        noClasses()
                .that()
                .resideInAnyPackage("..server.hosting..", "..server.replication..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.netty..", "java.net..", "java.nio.file..")
                .check(ALL);
    }
}
