# nine ball
import random

balls = []
while len(balls) < 9:
    b = [random.randint(1, 68), random.randint(1, 18)]
    if b not in balls:
        balls.append(b)
print("balls:", balls)

words = {"up": "arriba", "right": "derecha", "down": "abajo", "left": "izquierda"}
player = 1
for shot in range(20):
    ball = balls[0]
    while True:
        d = input("player " + str(player) + " direction (up/right/down/left): ")
        d = words.get(d, d)
        if d in words.values():
            break
    if d == "arriba":
        dx, dy = 1, -1
    if d == "derecha":
        dx, dy = 1, 1
    if d == "abajo":
        dx, dy = -1, 1
    if d == "izquierda":
        dx, dy = -1, -1
    x, y = ball
    bounces = 0
    while bounces < 3:
        hit = False
        if x + dx < 0 or x + dx > 69:
            dx = -dx
            hit = True
        if y + dy < 0 or y + dy > 19:
            dy = -dy
            hit = True
        if hit:
            bounces += 1
        else:
            x += dx
            y += dy
    print("the ball stops at", x, y)
    print("@recreo", player, 1, ball[0], ball[1], d, x, y, 0)
    balls[0] = [x, y]
    if player == 1:
        player = 2
    else:
        player = 1
print("game over")
