'''
Tema 3. El jugador es una tupla (numero, posicion, estado).
Modo manual: pregunta antes de gastar un tesoro. Modo automatico: lo gasta siempre.
'''
from random import randrange, sample

def asignarPosicionElementos():
  s = sample(range(2, 51), 24)
  return [sorted(s[i:i+8]) for i in (0, 8, 16)]

def LanzarDado(): return randrange(6) + 1

def generarEstado(): return randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
  a, v, t = [posicion in l for l in coleccion]
  print('elemento=' + ('armas' if a else 'viveres' if v else 'tesoros' if t else 'ninguno'))

def recogerElemento(estado, posicion, coleccion):
  l = coleccion[-estado-1]
  if posicion in l:
    l.pop(l.index(posicion))
    return -estado
  return 0

def mostrarMensaje(jugador):
  n, p, e = jugador
  print('J%d posicion=%d estado=%s(%d)' % (n, p, ('super-heroe', 'hambre', 'fortaleza')[e], e))

def calcularRiqueza(armas, viveres, tesoros): return (armas/2 + 1)*100 + 0.5*viveres + tesoros

modo = ''
while modo not in ('m', 'a'):
  modo = input('Modo de juego, (m)anual o (a)utomatico: ').strip().lower()[:1]

col = asignarPosicionElementos()
pos = {1: 1, 2: 1}
inv = {1: [0, 0, 0], 2: [0, 0, 0]}
visitas = set()   # pares (jugador, casilla)
n = 2
while pos[n] != 50:
  n = n % 2 + 1
  if modo == 'm': input('[enter]')
  d, e = LanzarDado(), generarEstado()
  p = pos[n] + d
  print('turno=J%d dado=%d' % (n, d), end=' ')
  if p > 50:
    print('no avanza')
  elif (3-n, p) not in visitas:
    pos[n] = p
    print('avanza', end=' ')
    mostrarElemento(p, col)
    r = 0 if (n, p) in visitas else recogerElemento(e, p, col)
    visitas.add((n, p))
    if r:
      inv[n][r-1] += 1
      print('J%d recoge %s' % (n, ('armas', 'viveres', 'tesoros')[r-1]))
  elif inv[n][2] and (modo == 'a' or input('\ncasilla visitada, gastar un tesoro? s/n: ').lower() == 's'):
    inv[n][2] -= 1
    pos[n] = p
    visitas.add((n, p))
    print('avanza y gasta un tesoro')
  else:
    pos[n] = max(p-10, 1)
    print('retrocede')
  mostrarMensaje((n, pos[n], e))

r1, r2 = calcularRiqueza(*inv[1]), calcularRiqueza(*inv[2])
print('\nJ1 riqueza=%s\nJ2 riqueza=%s' % (r1, r2))
print('empate' if r1 == r2 else 'ganador=J%d' % (1 if r1 > r2 else 2))
