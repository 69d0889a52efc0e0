# -*- coding: utf-8 -*-
import random, os, time
col=[0]*51
def asignarPosicionElementos():
    for i,p in enumerate(random.sample(range(2,51),24)): col[p]=i/8+1
def LanzarDado(): return random.randint(1,6)
def generarEstado(): return -random.randint(1,3)
def mostrarElemento(p,c): print ["Nada","Hay armas","Hay víveres","Hay tesoros"][c[p]]
def recogerElemento(e,p,c): return c[p] if c[p]==-e else 0
def mostrarMensaje(j): print "Jugador",j+1,"posición",pos[j]
def calcularRiqueza(a,v,t): return (a/2.0+1)*100+0.5*v+t
asignarPosicionElementos(); pos=[1,1]; vis=[set([1]),set([1])]; b=[[0]*4,[0]*4]; t=0
while 50 not in pos:
    raw_input("Turno jugador %d, Enter"%(t+1)); os.system("cls"); time.sleep(1)
    d=LanzarDado(); print "Dado:",d; p=pos[t]+d
    if p<=50:
        if p in vis[1-t]:
            if b[t][3]: b[t][3]-=1
            else: p=max(1,p-10)
        e=generarEstado(); mostrarElemento(p,col)
        r=0 if p in vis[0] or p in vis[1] else recogerElemento(e,p,col)
        if r: b[t][r]+=1; col[p]=0
        pos[t]=p; vis[t].add(p)
    mostrarMensaje(t); t=1-t
r=[calcularRiqueza(*x[1:]) for x in b]
print "Riqueza jugador 1:",r[0]
print "Riqueza jugador 2:",r[1]
print "Gana el jugador 1" if r[0]>r[1] else "Gana el jugador 2" if r[1]>r[0] else "Empate"
