import random
colores=["rojo","azul","amarillo","verde"]
entrada=[0,28,14,42]
print("Bienvenidos. Para ganar hay que caer exacto en la meta.")
cant=int(input("Jugadores: "))
while cant<2 or cant>4:
    cant=int(input("Error. Jugadores: "))
lugar=[0]*cant
turno=0
terminado=False
while not terminado:
    print("Tablero:",list(zip(colores,lugar)))
    if input("L para lanzar ").lower()!="l":
        continue
    dado=random.randint(1,6)
    lugar[turno]+=dado
    if lugar[turno]>62:
        lugar[turno]=124-lugar[turno]
    for o in range(cant):
        if o!=turno and 0<lugar[o]<57 and lugar[turno]<57:
            if (lugar[o]+entrada[o]-lugar[turno]-entrada[turno])%56==0:
                lugar[o]=0
    print("@recreo",turno+1,dado,lugar[turno])
    if lugar[turno]==62:
        terminado=True
    if dado!=6:
        turno=(turno+1)%cant
print("Se acabó el juego")
print("Y el triunfo es para...")
print("...el jugador",turno+1,"-",colores[turno].upper())
