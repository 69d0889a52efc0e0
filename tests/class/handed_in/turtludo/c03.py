# tarea 1 progra
import turtle, random, time

# vuelta por el borde, en las esquinas de adentro se pasa en diagonal
X = [-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,2,3,4,5,6,
     7,7,7,6,5,4,3,2,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6]
Y = [1,0,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,
     -1,0,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1]
salida = {1: 0, 2: 26, 3: 13, 4: 39}
base = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
lado = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
tinta = {1: "red", 2: "blue", 3: "yellow", 4: "green"}

def lugar(j, c):
    if c == 0:
        return base[j]
    if c <= 52:
        i = (c - 1 + salida[j]) % 52
        return (X[i]*40, Y[i]*40)
    return (lado[j][0]*(59-c)*40, lado[j][1]*(59-c)*40)

def caja(p, relleno):
    t.up()
    t.goto(p[0]-20, p[1]-20)
    t.down()
    t.fillcolor(relleno)
    t.begin_fill()
    t.goto(p[0]+20, p[1]-20)
    t.goto(p[0]+20, p[1]+20)
    t.goto(p[0]-20, p[1]+20)
    t.goto(p[0]-20, p[1]-20)
    t.end_fill()

print("*"*30)
print("*      T U R T L U D O       *")
print("*"*30)
t = turtle.Turtle(visible=False)
t.speed(0)
for c in range(1, 53):
    caja(lugar(1, c), "white")
for j in tinta:
    for c in range(53, 59):
        caja(lugar(j, c), tinta[j])
total = int(input("Ingrese cantidad de participantes: "))
while not 2 <= total <= 4:
    print("Cantidad invalida")
    total = int(input("Ingrese cantidad de participantes: "))
nombre, ficha, cas = {}, {}, {}
for j in range(1, total+1):
    nombre[j] = input("Nombre del participante " + str(j) + ": ")
    ficha[j] = turtle.Turtle("turtle")
    ficha[j].up()
    ficha[j].fillcolor(tinta[j])
    ficha[j].goto(base[j])
    cas[j] = 0
j = 1
while True:
    if input(nombre[j] + ", te toca (l para tirar): ") != "l":
        continue
    d = random.choice([1, 2, 3, 4, 5, 6])
    print("Rodando...")
    time.sleep(0.3)
    print(nombre[j], "obtuvo", d)
    for c in range(cas[j]+1, cas[j]+d+1):
        cas[j] = 59 - abs(59 - c)
        ficha[j].goto(lugar(j, cas[j]))
    if cas[j] == 59:
        print("Felicitaciones", nombre[j], "(jugador " + str(j) + "), ganaste")
        break
    for k in cas:
        if k != j and lugar(k, cas[k]) == lugar(j, cas[j]):
            print(nombre[k], "se va para la casa")
            cas[k] = 0
            ficha[k].goto(base[k])
    if d < 6:
        j = j % total + 1
turtle.exitonclick()
