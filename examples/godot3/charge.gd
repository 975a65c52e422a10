# Sends a team's units to the middle of the map, and reports until the battle ends. From this folder:
#   WARHOST_URL=ws://127.0.0.1:8080/ws WARHOST_TICKET=... godot3-server -s charge.gd
extends SceneTree

var client = preload("warhost.gd").new()
var welcome


func _initialize():
	client.connect("received", self, "_on_message")
	client.connect("closed", self, "_finish", ["the connection closed", 1])
	root.add_child(client)
	client.join(OS.get_environment("WARHOST_URL"), OS.get_environment("WARHOST_TICKET"))


func _on_message(message):
	match message.type:
		"welcome":
			welcome = message
		"synced":
			print("%d entities in view" % client.entities.size())
			_charge()
		"result":
			print("order accepted" if message.ok else "order refused: " + message.error.message)
		"ended":
			_finish("won by %s, with %d entities in view" % [message.winners, client.entities.size()], 0)
		"error":
			_finish("%s: %s" % [message.code, message.message], 1)


func _charge():
	var mine = []
	for id in client.entities:
		if client.entities[id].team == welcome.team:
			mine.append(id)
	var middle = Vector2(welcome.map.width, welcome.map.height) / 2
	client.command({"type": "order", "units": mine, "action": "attack-move", "x": middle.x, "y": middle.y})


func _finish(report, status):
	print(report)
	quit(status)
