import random
def nueva_mesa():
    m=[[" "]*70 for i in range(20)]
    for c in [0,1,34,68,69]:
        m[0][c]="█"
        m[19][c]="█"
    return m
def ver():
    m=nueva_mesa()
    for n,f,c in bolas:
        m[f][c]=str(n)
    print("*"*72)
    for fila in m:
        print("*"+"".join(fila)+"*")
    print("*"*72)
def mover(f,c,df,dc,quedan):
    if fondo[f][c]=="█":
        return f,c,1
    if quedan==0:
        return f,c,0
    if f+df<0 or f+df>19:
        return mover(f,c,-df,dc,quedan-1)
    if c+dc<0 or c+dc>69:
        return mover(f,c,df,-dc,quedan-1)
    return mover(f+df,c+dc,df,dc,quedan)

fondo=nueva_mesa()
sitios=[(f,c) for f in range(1,19) for c in range(1,69)]
random.shuffle(sitios)
bolas=[[i+1,sitios[i][0],sitios[i][1]] for i in range(9)]
opciones=[("arriba",-1,1),("derecha",1,1),("abajo",1,-1),("izquierda",-1,-1)]
marcador={1:[],2:[]}
errados={1:0,2:0}
j=2
for t in range(300):
    j=t%2+1
    ver()
    elegida=None
    while elegida==None:
        print("JUGADOR",j,"\n1) arriba\n2) derecha\n3) abajo\n4) izquierda")
        r=input("Elige: ").lower()
        for i in range(4):
            if r==str(i+1) or r==opciones[i][0]:
                elegida=opciones[i]
    n,f,c=bolas[0]
    f2,c2,ok=mover(f,c,elegida[1],elegida[2],3)
    print("@recreo",j,n,c,f,elegida[0],c2,f2,ok)
    if ok:
        print("wooo la metiste")
        marcador[j].append(n)
        bolas.pop(0)
    else:
        print("nop")
        errados[j]+=1
        bolas[0]=[n,f2,c2]
    if bolas==[]:
        break
for k in marcador:
    print("jugador",k,"->",marcador[k],"total:",len(marcador[k]),"faltantes:",9-len(marcador[k]),"errados:",errados[k])
print("EL JUGADOR",j,"GANA!!")
print("@recreo ganador",j)
