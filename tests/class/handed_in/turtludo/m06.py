import random
# version sin dibujo. el borde tiene 56 casillas, despues viene la flecha
print("TURTLUDO")
print("--------")
j=int(input("cantidad de jugadores "))
while not(j==2 or j==3 or j==4):
    print("no se puede")
    j=int(input("cantidad de jugadores "))
r=0
az=0
am=0
ve=0
def lugar(pasos,parte,color):
    if pasos==0:
        return "base del "+color
    elif pasos<=58:
        return "casilla "+str((parte+pasos-1)%56+1)
    elif pasos<65:
        return "flecha del "+color+" "+str(pasos-58)
    else:
        return "meta"
t=1
sigue=1
while sigue==1:
    x=""
    while x!="l":
        x=input("jugador "+str(t)+" escriba l ")
    dado=random.randrange(1,6)
    print("el dado dio",dado)
    if t==1:
        r=r+dado
        if r>65:
            r=65-(r-65)
        cae=lugar(r,0,"rojo")
    if t==2:
        az=az+dado
        if az>65:
            az=65-(az-65)
        cae=lugar(az,28,"azul")
    if t==3:
        am=am+dado
        if am>65:
            am=65-(am-65)
        cae=lugar(am,14,"amarillo")
    if t==4:
        ve=ve+dado
        if ve>65:
            ve=65-(ve-65)
        cae=lugar(ve,42,"verde")
    print("queda en",cae)
    if t!=1 and cae==lugar(r,0,"rojo"):
        r=0
        print("rojo vuelve a su base")
    if t!=2 and cae==lugar(az,28,"azul"):
        az=0
        print("azul vuelve a su base")
    if t!=3 and cae==lugar(am,14,"amarillo"):
        am=0
        print("amarillo vuelve a su base")
    if t!=4 and cae==lugar(ve,42,"verde"):
        ve=0
        print("verde vuelve a su base")
    if cae=="meta":
        print("felicidades jugador",t,"ganaste")
        sigue=0
    elif dado==6:
        print("tira de nuevo")
    else:
        t=t+1
        if t>j:
            t=1
    print("")
