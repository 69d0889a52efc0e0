import turtle, random
camino=[(-280,80),(-280,40),(-280,0)]
def tramo(dx,dy,n):
    for _ in range(n):
        x,y=camino[-1]
        camino.append((x+40*dx,y+40*dy))
for t in [(0,-1,1),(1,0,6),(0,-1,6),(1,0,2),(0,1,6),(1,0,6),(0,1,2),(-1,0,6),(0,1,6),(-1,0,2),(0,-1,6),(-1,0,5),(0,-1,1),(1,0,5)]:
    tramo(*t)
rutas=[camino,[(-x,-y) for x,y in camino],[(-y,x) for x,y in camino],[(y,-x) for x,y in camino]]
n=""
while n not in ("2","3","4"):
    n=input("Cuantas tortugas compiten (2-4)? ")
n=int(n)
turtle.tracer(0)
lapiz=turtle.Turtle(); lapiz.hideturtle()
for x,y in set(sum(rutas,[])):
    lapiz.penup(); lapiz.goto(x-20,y-20); lapiz.pendown()
    for _ in range(4):
        lapiz.forward(40); lapiz.left(90)
turtle.tracer(1)
fichas=[]
for i in range(n):
    f=turtle.Turtle()
    f.shape(["turtle","circle","square","triangle"][i]); f.color(["red","blue","yellow","green"][i])
    f.penup(); f.goto(rutas[i][0]); fichas.append(f)
nombres=["rojo","azul","amarillo","verde"]
paso=[0]*n
j=0
while True:
    while input("Va el "+nombres[j]+", pulsa L: ").lower()!="l":
        pass
    d=random.randint(1,6)
    print("Salio",d)
    s=1
    for _ in range(d):
        if paso[j]==62: s=-1
        paso[j]+=s
        fichas[j].goto(rutas[j][paso[j]])
    for k in range(n):
        if k!=j and rutas[k][paso[k]]==rutas[j][paso[j]]:
            paso[k]=0; fichas[k].goto(rutas[k][0])
            print("A casita,",nombres[k])
    if paso[j]==62: break
    if d!=6: j=(j+1)%n
print("La corona es para la ficha",j+1,"de color",nombres[j])
turtle.done()
