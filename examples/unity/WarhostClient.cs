// The smallest Warhost client for Unity, on any platform but the web. Never compiled or run.
using System;
using System.Collections.Generic;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

public class WarhostClient : MonoBehaviour
{
    [Serializable] public class Entity { public int id, health; public string type, kind, team; public float x, y; }
    [Serializable] class Message { public string type, message, url; public bool reset, more; public long lastSeq; public Entity[] enter; }
    [Serializable] class Hello { public string type = "hello", ticket; public int protocol = 1, window = 262144; public bool full = true; }
    [Serializable] class Ack { public string type = "ack"; public long received; }
    [Serializable] class Order { public string type = "order", action; public long seq; public int[] units; public float x, y; }

    const int MaxMessageBytes = 16 * 1024;

    public string url = "ws://127.0.0.1:8080/ws";
    public string ticket;

    /// <summary>The units in view, in draw order.</summary>
    public List<Entity> Entities { get; private set; } = new List<Entity>();

    readonly SemaphoreSlim oneSendAtATime = new SemaphoreSlim(1);
    ClientWebSocket socket;
    List<Entity> arriving = new List<Entity>();
    long seq;

    public Task AttackMove(int[] units, float x, float y) =>
        Send(new Order { seq = ++seq, action = "attack-move", units = units, x = x, y = y });

    // Unity resumes each await on the main thread, so Entities needs no lock.
    async void Start()
    {
        for (var next = url; next != null;) next = await Play(next);
    }

    // Returns where the server redirects to, or null once it has closed.
    async Task<string> Play(string address)
    {
        socket?.Dispose();
        socket = new ClientWebSocket();
        await socket.ConnectAsync(new Uri(address), CancellationToken.None);
        await Send(new Hello { ticket = ticket });
        var buffer = new byte[2 * MaxMessageBytes];
        for (long received = 1; ; received++)
        {
            int length = 0;
            WebSocketReceiveResult piece;
            do
            {
                piece = await socket.ReceiveAsync(new ArraySegment<byte>(buffer, length, buffer.Length - length), CancellationToken.None);
                if (piece.MessageType == WebSocketMessageType.Close) return null;
                length += piece.Count;
            } while (!piece.EndOfMessage);
            var message = JsonUtility.FromJson<Message>(Encoding.UTF8.GetString(buffer, 0, length));
            if (message.type == "redirect") return message.url;
            Apply(message);
            // Not awaited, which would cost a rendered frame for each message.
            _ = Send(new Ack { received = received });
        }
    }

    void OnDestroy() => socket?.Dispose();

    void Apply(Message message)
    {
        if (message.type == "welcome") seq = message.lastSeq;
        if (message.type == "error") Debug.LogError(message.message);
        if (message.type != "frame") return;
        if (message.reset) arriving = new List<Entity>();
        // There are also props, cell effects and lights.
        if (message.enter != null) arriving.AddRange(Array.FindAll(message.enter, entity => entity.type == "unit"));
        if (!message.more) Entities = arriving;
    }

    async Task Send(object message)
    {
        var bytes = new ArraySegment<byte>(Encoding.UTF8.GetBytes(JsonUtility.ToJson(message)));
        await oneSendAtATime.WaitAsync();
        try { await socket.SendAsync(bytes, WebSocketMessageType.Text, true, CancellationToken.None); }
        finally { oneSendAtATime.Release(); }
    }
}
