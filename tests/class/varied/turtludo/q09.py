from turtle import *
import random
rojo=[(-280,80),(-280,40),(-280,0)]+[(x,-40) for x in range(-280,-39,40)]+[(-40,y) for y in range(-80,-281,-40)]+[(0,-280)]
rojo+=[(40,y) for y in range(-280,-39,40)]+[(x,-40) for x in range(80,281,40)]+[(280,0)]+[(x,40) for x in range(280,39,-40)]
rojo+=[(40,y) for y in range(80,281,40)]+[(0,280)]+[(-40,y) for y in range(280,39,-40)]+[(x,40) for x in range(-80,-241,-40)]+[(x,0) for x in range(-240,-39,40)]
def girar(c,v):
    return c if v==0 else girar([(-y,x) for x,y in c],v-1)
datos=[("rojo","red","turtle",0),("azul","blue","circle",2),("amarillo","yellow","square",1),("verde","green","triangle",3)]
n=0
while n<2 or n>4:
    n=int(input("Numero de jugadores: "))
pintor=Turtle(); pintor.speed(0); pintor.hideturtle(); pintor.penup()
for v in range(4):
    for c in girar(rojo,v):
        pintor.goto(c); pintor.dot(30,"lightgray")
js=[]
for nombre,c,forma,v in datos[:n]:
    t=Turtle(forma); t.color(c); t.penup()
    js.append({"n":nombre,"t":t,"c":girar(rojo,v),"p":0})
    t.goto(js[-1]["c"][0])
def jugar(j):
    while input(j["n"]+": L para tirar ") not in ("l","L"): print("Esa no")
    d=random.randint(1,6); print("Dado:",d)
    j["p"]+=d
    if j["p"]>62: j["p"]=124-j["p"]
    j["t"].goto(j["c"][j["p"]])
    for o in js:
        if o is not j and o["p"]==j["p"]:
            o["p"]=0; o["t"].goto(o["c"][0]); print("Comido el",o["n"])
    return j["p"]==62 or (d==6 and jugar(j))
i=0
while not jugar(js[i]): i=(i+1)%n
print("GANA EL JUGADOR",i+1,"("+js[i]["n"]+")")
done()
