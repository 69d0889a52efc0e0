#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int L[3][8],quien[51];
int casilla[2],estado[2],armas[2],comida[2],oro[2];

void asignarPosicionElementos(int m[3][8]){
	int i,j,n,rep;
	for(i=0;i<24;i++){
		do{
			n=rand()%49+2; rep=0;
			for(j=0;j<i;j++) if(m[j/8][j%8]==n) rep=1;
		}while(rep);
		m[i/8][i%8]=n;
	}
}
int LanzarDado(){return (rand()%6)+1;}
int generarEstado(){return 0-(rand()%3+1);}
void mostrarElemento(int p,int m[3][8]){
	int i,x=0;
	for(i=0;i<24;i++) if(m[i/8][i%8]==p) x=i/8+1;
	switch(x){
		case 1: puts("\tAqui hay armas"); break;
		case 2: puts("\tAqui hay viveres"); break;
		case 3: puts("\tAqui hay tesoros"); break;
		default: puts("\tAqui no hay nada");
	}
}
int recogerElemento(int e,int p,int m[3][8]){
	int i; e=abs(e);
	for(i=0;i<8;i++) if(m[e-1][i]==p){m[e-1][i]=0; return e;}
	return 0;
}
void mostrarMensaje(int j){
	char n[3][12]={"fortaleza","hambre","super-heroe"};
	printf("\tCasilla %d, estado %s (armas %d, viveres %d, tesoros %d)\n",casilla[j],n[abs(estado[j])-1],armas[j],comida[j],oro[j]);
}
float calcularRiqueza(int a,int v,int t){return (a/2.0+1*100)+0.5*v+t;}
int main(){
	int j,d,x,op=0; float r1,r2;
	printf("1) Nueva partida\n0) Salir\nElija: ");
	scanf("%d",&op);
	if(op!=1) return 0;
	srand(time(NULL));
	asignarPosicionElementos(L);
	casilla[0]=casilla[1]=1;
	for(j=0;casilla[0]!=50&&casilla[1]!=50;j=(j+1)%2){
		d=LanzarDado(); estado[j]=generarEstado();
		printf("Jugador %d saca %d\n",j+1,d);
		if(casilla[j]+d>50){puts("\tNo avanza"); mostrarMensaje(j); continue;}
		casilla[j]+=d;
		if(quien[casilla[j]]==0||quien[casilla[j]]==j+1){
			quien[casilla[j]]=j+1;
			puts("\tAvanza");
			mostrarElemento(casilla[j],L);
			x=recogerElemento(estado[j],casilla[j],L);
			if(x==1) armas[j]++; else if(x==2) comida[j]++; else if(x==3) oro[j]++;
		}else if(oro[j]>0){
			oro[j]--; puts("\tAvanza y se deshace de un tesoro");
		}else{
			puts("\tRetrocede");
			if(casilla[j]>10) casilla[j]-=10; else casilla[j]=1;
		}
		mostrarMensaje(j);
	}
	r1=calcularRiqueza(armas[0],comida[0],oro[0]);
	r2=calcularRiqueza(armas[1],comida[1],oro[1]);
	printf("Jugador 1 termina con riqueza %.2f\nJugador 2 termina con riqueza %.2f\n",r1,r2);
	if(r1>r2) puts("Gana jugador 1"); else if(r2>r1) puts("Gana jugador 2"); else puts("Empate");
	return 0;
}
