package dev.warhost.server.loadtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.server.loadtest.LoadReport.Orders;
import dev.warhost.server.loadtest.LoadReport.Spread;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BotTest implements Clock {
    private final Picture picture = new Picture();
    private final OrderTimes times = new OrderTimes();
    private final Bot bot = new Bot(1, 1, this, times);
    private long nowNs;
    private Order order;

    @Override
    public long nowNs() {
        return nowNs;
    }

    @Override
    public void sleepUntil(long timeNs) {
        nowNs = timeNs;
    }

    @BeforeEach
    void giveAnOrder() {
        String unit = "{'type':'unit','kind':'imp','x':9,'y':9,'health':1,";
        hear(0, "{'type':'welcome','seat':'ann','team':'red','map':{'width':99,'height':99},'teams':[]}");
        hear(0, "{'type':'kind','name':'imp','abilities':[]}");
        hear(
                1000,
                "{'type':'frame','tick':0,'enter':[" + unit + "'id':1,'team':'blue'}," + unit + "'id':2,'team':'red'},"
                        + unit + "'id':3,'team':'red','owner':'bob'}]}");
        order = bot.nextOrder(picture).orElseThrow();
    }

    @Test
    void theEffectIsTheFirstFrameAfterTheAnswerInWhichItsUnitHeadsThatWay() {
        hear(5, heading(2, 1));
        hear(25, "{'type':'result','seq':1,'ok':true}");
        hear(10, heading(2, -1));
        hear(10, heading(3, 1));
        hear(10, heading(2, 1));

        assertThat(order.units()).containsExactly(2);
        assertThat(times.take()).isEqualTo(new Orders(1, 0, 1, 0, new Spread(30, 30, 30), new Spread(60, 60, 60)));
    }

    @Test
    void aRefusedOrderHasNoEffect() {
        hear(5, "{'type':'result','seq':1,'ok':false,'error':{'code':'no','message':'no'}}");
        hear(5, heading(2, 1));

        assertThat(times.take()).extracting(Orders::refused, Orders::seen).containsExactly(1, 0);
    }

    @Test
    void theNextOrderWaitsUntilItGivesUpOnTheLast() {
        hear(1500, "{'type':'result','seq':1,'ok':true}");
        assertThat(bot.nextOrder(picture)).isEmpty();

        nowNs += Bot.PATIENCE_NS;

        assertThat(bot.nextOrder(picture)).isPresent();
        assertThat(times.take().unseen()).isOne();
    }

    private String heading(int unit, int sign) {
        return "{'type':'frame','tick':1,'update':[{'id':%d,'x':%s,'y':%s}]}"
                .formatted(unit, 9 + sign * (order.x() - 9), 9 + sign * (order.y() - 9));
    }

    private void hear(int afterMs, String singleQuoted) {
        nowNs += afterMs * 1_000_000L;
        bot.hear(picture.acceptText(singleQuoted.replace('\'', '"')), picture);
    }
}
