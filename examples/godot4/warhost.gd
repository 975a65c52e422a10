# The smallest Warhost client for Godot 4. Add it to a scene, call join(), and draw `entities`.
# Written from Godot's documentation, and never run.
extends Node

# Every message from the server but a redirect, once `entities` shows it.
signal received(message: Dictionary)
signal closed

# Half of Godot's inbound buffer: a game that stalls cannot overflow it.
const WINDOW_BYTES = 32768

var entities := {}  # the units, by id
var _socket: WebSocketPeer
var _ticket := ""
var _hello := {}
var _messages := 0
var _seq := 0


func join(url: String, ticket: String) -> void:
	_ticket = ticket
	_hello = {"type": "hello", "protocol": 1, "ticket": ticket, "window": WINDOW_BYTES}
	_messages = 0
	_socket = WebSocketPeer.new()
	_socket.connect_to_url(url)


func send(message: Dictionary) -> void:
	if _socket and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		_socket.send_text(JSON.stringify(message))


# Sends a command, such as an order. Returns the seq that its result will have.
func command(message: Dictionary) -> int:
	_seq += 1
	message["seq"] = _seq
	send(message)
	return _seq


func _process(_delta: float) -> void:
	if not _socket:
		return
	_socket.poll()
	if _socket.get_ready_state() == WebSocketPeer.STATE_OPEN and not _hello.is_empty():
		send(_hello)
		_hello = {}
	while _socket.get_available_packet_count() > 0:
		_receive(JSON.parse_string(_socket.get_packet().get_string_from_utf8()))
	if _socket.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		_socket = null
		closed.emit()


func _receive(message: Dictionary) -> void:
	if message.type == "redirect":
		join(message.url, _ticket)  # The old socket goes, and with it the error that follows.
		return
	if message.type == "welcome":
		_seq = int(message.lastSeq)
	elif message.type == "frame":
		_apply(message)
	_messages += 1
	send({"type": "ack", "received": _messages})
	received.emit(message)


# Godot reads every number as a float, and 7.0 is not the same key as 7.
func _apply(frame: Dictionary) -> void:
	if frame.get("reset", false):
		entities.clear()
	for entity in frame.get("enter", []):
		if entity.type == "unit":  # There are also props, cell effects and lights.
			entities[int(entity.id)] = entity
	for change in frame.get("update", []):
		if entities.has(int(change.id)):
			entities[int(change.id)].merge(change, true)
	for gone in frame.get("leave", []):
		entities.erase(int(gone.id))
