import random
COL={1:"\033[31mrojo\033[0m",2:"\033[34mazul\033[0m",3:"\033[33mamarillo\033[0m",4:"\033[32mverde\033[0m"}
def recorrido(a):
    return [None]+[(a+i)%56 for i in range(56)]+[None]*6
R={1:recorrido(0),2:recorrido(28),3:recorrido(14),4:recorrido(42)}
while True:
    try:
        n=int(input("¿Cuántos juegan? "))
        if 2<=n<=4: break
    except ValueError: pass
    print("Solo de 2 a 4")
nom={}
for i in range(1,n+1):
    nom[i]=input(f"Nombre del jugador {i}: ") or "Anónimo"
p=dict.fromkeys(nom,0)
def tablero():
    for i in p: print("·"*p[i]+"🐢"+"·"*(62-p[i]),COL[i])
tablero()
fin=0
while not fin:
    for i in p:
        d=6
        while d==6 and not fin:
            while input(f"{nom[i]} ({COL[i]}), lanza con L > ").upper()!="L": pass
            d=random.choice(range(1,7))
            p[i]=p[i]+d if p[i]+d<=62 else 124-p[i]-d
            for k in p:
                if k!=i and R[i][p[i]] is not None and R[i][p[i]]==R[k][p[k]]: p[k]=0
            print("@recreo",i,d,p[i])
            tablero()
            if p[i]==62: fin=i
        if fin: break
print(f"🎉 ¡Felicidades {nom[fin]}! Tú, jugador {fin} ({COL[fin]}), te llevas la victoria.")
for k in p:
    if k!=fin: print(f"Jugador {k} ({COL[k]}): esta vez no ganaste, te faltaron {62-p[k]} pasos.")
