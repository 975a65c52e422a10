package dev.warhost.server.database;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One real connection, on which statements or their answers get lost when a test says so. */
public final class Line {
    public enum Fate {
        ANSWERED,
        /** It fails, and has had no effect. */
        NOT_SENT,
        /** It fails, but has taken effect. */
        ANSWER_LOST
    }

    /** Asked before each statement that returns no rows. */
    public Supplier<Fate> writes = () -> Fate.ANSWERED;

    /** Asked before each query, with its parameters. */
    public Predicate<List<Object>> queryFails = values -> false;

    public final Database database;

    final Connection connection;

    Line(Connection connection) {
        this.connection = connection;
        database = new Database(new HikariDataSource() {
            @Override
            public Connection getConnection() {
                return proxy(Connection.class, (self, method, arguments) -> switch (method.getName()) {
                    case "close" -> null;
                    case "prepareStatement" -> unreliable((PreparedStatement) call(connection, method, arguments));
                    default -> call(connection, method, arguments);
                });
            }
        });
    }

    private PreparedStatement unreliable(PreparedStatement statement) {
        List<Object> values = new ArrayList<>();
        return proxy(PreparedStatement.class, (self, method, arguments) -> {
            if (method.getName().equals("setObject")) {
                values.add(arguments[1]);
            }
            Fate fate = switch (method.getName()) {
                case "execute" -> writes.get();
                case "executeQuery" -> queryFails.test(values) ? Fate.NOT_SENT : Fate.ANSWERED;
                default -> Fate.ANSWERED;
            };
            Object result = fate == Fate.NOT_SENT ? null : call(statement, method, arguments);
            if (fate != Fate.ANSWERED) {
                throw new SQLException("The connection broke", "08006");
            }
            return result;
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(Line.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
