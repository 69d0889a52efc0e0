import random
def asignarPosicionElementos():
    r=[[],[],[]]
    for l in r:
        while len(l)<8:
            x=random.randrange(2,51)
            if x not in r[0]+r[1]+r[2]: l.append(x)
    return r
def LanzarDado(): return int(random.random()*6)+1
def generarEstado(): return random.randrange(-3,0)
def tipo(c,ls): return sum(k+1 for k in range(3) if c in ls[k])
def mostrarElemento(c,ls): print("  suelo:",["-","🗡","🍞","💎"][tipo(c,ls)])
def recogerElemento(e,c,ls):
    if tipo(c,ls)!=-e: return 0
    ls[-e-1].remove(c); return -e
def mostrarMensaje(j): print(f"  Jugador {j+1}: casilla {P[j]}, estado {E[j]}")
def calcularRiqueza(a,v,t): return (a/2+1)*100+.5*v+t
print("ACUMULA-TESOROS\nSi el jugador 1 es más rico, gana el jugador 1; si no, gana el 2 (o hay empate).")
ls=asignarPosicionElementos(); P=[1,1]; E=[-1,-1]; B=[[0]*3,[0]*3]; H=[{1},{1}]
for n in range(1000):
    j=n&1
    print("".join(str(P.index(c)+1) if c in P else "_avt"[tipo(c,ls)] for c in range(1,51)))
    d=LanzarDado(); c=P[j]+d; e=r=0
    print("  dado",d)
    if c<51:
        if c in H[1-j]:
            if B[j][2] and input("1) Pagar un tesoro  2) Retroceder\n¿Pagas? ").strip() in ("1","s"): B[j][2]-=1
            else: c=max(1,c-10); print("  para atrás")
        P[j]=c; E[j]=generarEstado(); e=tipo(c,ls); mostrarMensaje(j); mostrarElemento(c,ls)
        if c not in H[0] and c not in H[1]: r=recogerElemento(E[j],c,ls)
        if r: B[j][r-1]+=1; print("  a la bolsa")
        H[j].add(c)
    print("@recreo",j+1,d,P[j],E[j],e,r,calcularRiqueza(*B[j]))
    if P[j]==50: break
R=[calcularRiqueza(*b) for b in B]
print("Riqueza final:",R[0],"/",R[1])
if R[0]==R[1]: print("No hay ganador, misma riqueza")
else:
    g=R.index(max(R))+1
    print(f"Lo siento jugador {3-g}, perdiste. El más rico es el jugador {g}.")
