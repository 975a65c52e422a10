package dev.warhost.server.loadtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage.MapInfo;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PanTest {
    private static final Load.Clients CLIENTS = new Load.Clients(false, 1, 0, Encoding.BINARY, 64, 36);
    private static final MapInfo MAP = new MapInfo(464, 436, List.of());

    @Test
    void camerasStartSpreadEvenly() {
        int[] inSquare = new int[16];
        for (int client = 0; client < 160; client++) {
            Camera camera = new Pan(client, 160, CLIENTS, MAP).at(0);
            int row = (int) (camera.y() / 100);
            int column = (int) (camera.x() / 100);
            inSquare[row * 4 + column]++;
        }
        assertThat(Arrays.stream(inSquare)).allMatch(count -> Math.abs(count - 10) <= 2);
    }

    @Test
    void aCameraKeepsMovingWithoutJumpsAndStaysOnTheMap() {
        Pan pan = new Pan(3, 160, CLIENTS, MAP);
        double travelled = 0;
        for (int second = 0; second < 500; second++) {
            Camera from = pan.at(second);
            Camera to = pan.at(second + 1);
            double step = Math.hypot(to.x() - from.x(), to.y() - from.y());
            assertThat(step).isLessThan(Pan.CELLS_PER_SECOND + 1e-6);
            assertThat(List.of(to.x(), to.y())).allMatch(edge -> edge >= 0 && edge <= 400);
            travelled += step;
        }
        assertThat(travelled).isGreaterThan(450 * Pan.CELLS_PER_SECOND);
    }

    @Test
    void aCameraLargerThanTheMapStandsStill() {
        assertThat(new Pan(1, 160, CLIENTS, new MapInfo(10, 36, List.of())).at(7))
                .isEqualTo(Camera.of(0, 0, 64, 36));
    }
}
