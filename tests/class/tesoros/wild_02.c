#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int corredor[51], visito[3][51], pos[3]={0,1,1}, est[3], bolsa[3][4];
char *cosa[]={"nada","armas","víveres","tesoros"};
char *estado[]={"","fortaleza","hambre","súper-héroe"};

void asignarPosicionElementos(){
	int tipo,i,p;
	for(tipo=1;tipo<=3;tipo++)
		for(i=0;i<8;i++){
			do{ p=2+rand()%49; }while(corredor[p]!=0);
			corredor[p]=tipo;
		}
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -(rand()%3+1); }
void mostrarElemento(int p,int c[]){ printf("Aquí hay: %s\n",cosa[c[p]]); }
int recogerElemento(int e,int p,int c[]){
	if(c[p]==-e){ c[p]=0; return -e; }
	return 0;
}
void mostrarMensaje(int j){ printf("Jugador %d en la casilla %d con %s\n",j,pos[j],estado[-est[j]]); }
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main(){
	int j=1,o,d,m,i,op,habia,r,jugadas=0;
	float r1,r2;
	srand(time(NULL));
	asignarPosicionElementos();
	visito[1][1]=visito[2][1]=1;
	while(pos[1]!=50 && pos[2]!=50 && jugadas<1000){
		for(i=1;i<=50;i++) printf("%c",".AVT"[corredor[i]]);
		o=3-j;
		d=LanzarDado();
		m=pos[j]+d;
		printf("\nTurno del jugador %d, sacó %d\n",j,d);
		if(m<=50){
			if(visito[o][m]){
				op=2;
				if(bolsa[j][3]>0){
					do{
						printf("Casilla ya pisada.\n1. Pagar un tesoro\n2. Retroceder\nElija: ");
						scanf("%d",&op);
					}while(op!=1 && op!=2);
				}
				if(op==1){ bolsa[j][3]--; printf("Avanza pagando\n"); }
				else{ m=m-10; if(m<1) m=1; printf("Retrocede\n"); }
			}else printf("Avanza\n");
			pos[j]=m;
			est[j]=generarEstado();
			mostrarMensaje(j);
			mostrarElemento(m,corredor);
			habia=corredor[m];
			r=0;
			if(!visito[1][m] && !visito[2][m]) r=recogerElemento(est[j],m,corredor);
			if(r>0) bolsa[j][r]++;
			printf("Recogió: %s\n",cosa[r]);
			visito[j][m]=1;
			printf("@recreo %d %d %d %d %d %d %.1f\n",j,d,m,est[j],habia,r,calcularRiqueza(bolsa[j][1],bolsa[j][2],bolsa[j][3]));
		}else{
			printf("No puede moverse\n@recreo %d %d %d 0 0\n",j,d,pos[j]);
		}
		j=o;
		jugadas++;
	}
	r1=calcularRiqueza(bolsa[1][1],bolsa[1][2],bolsa[1][3]);
	r2=calcularRiqueza(bolsa[2][1],bolsa[2][2],bolsa[2][3]);
	printf("Riquezas: %.2f y %.2f\n",r1,r2);
	if(r1>r2) printf("Ganó el 1\n@recreo winner 1\n");
	else if(r2>r1) printf("Ganó el 2\n@recreo winner 2\n");
	else printf("Empataron\n@recreo draw\n");
	system("pause");
	return 0;
}
